Provider:
  description: A connection to one Rancher server, with the credentials to use on it.
  example: { apiUrl: "https://rancher.example.com", tokenKey: "@secret" }
  properties:
    accessKey: The name half of an API key, used with `secretKey` when there is no `tokenKey`. The plugin falls back on `RANCHER_ACCESS_KEY`.
    apiUrl:
      description: Where the Rancher server is reached; any path is ignored. The plugin falls back on `RANCHER_URL`.
      format: url
    bootstrap: Connects without credentials, so that `Bootstrap` can set up a fresh server. No token or API key may be given then.
    caCerts: PEM certificates to trust for the server's TLS, when a private CA signed it. The plugin falls back on `RANCHER_CA_CERTS`.
    insecure: Skips verification of the server's TLS certificate. Prefer `caCerts` for a private CA.
    retries:
      description: A count of connection attempts, which the plugin ignores.
      deprecated: Use `timeout` to bound the time spent on connecting.
    secretKey: The password half of an API key, used with `accessKey`. The plugin falls back on `RANCHER_SECRET_KEY`.
    timeout:
      description: How long to keep trying, every five seconds, while Rancher is not ready. Defaults to `120s`.
      format: duration
    tokenKey: A bearer token as `<access key>:<secret key>`, which wins over `accessKey` and `secretKey`. The plugin falls back on `RANCHER_TOKEN_KEY`.
