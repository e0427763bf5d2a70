Provider:
  description: A connection to one Nomad cluster, with the address, credentials and TLS settings that its resources use.
  example: { address: "https://nomad.example.com:4646", region: global, secretId: "@secret" }
  rules:
    - conflicts: [ caFile, caPem ]
    - conflicts: [ certFile, certPem ]
    - conflicts: [ keyFile, keyPem ]
  properties:
    address:
      description: The agent's HTTP API, with scheme and port, such as `https://nomad.example.com:4646`. Needed unless `NOMAD_ADDR` is set.
      pattern: ^(https?|unix)://
    authJwt: Logs in with a JWT from another system, and uses the resulting ACL token in place of `secretId`.
    authJwt.authMethod:
      description: The name of the Nomad auth method, of type `JWT`, that verifies the login.
      idOf: [ AclAuthMethod, AclAuthMethod#name ]
    authJwt.loginToken: The signed JWT to log in with, such as a CI job's identity token.
    caFile: A local PEM file with the CA certificates to trust for the agent. Falls back to `NOMAD_CACERT`.
    caPem: The CA certificates to trust for the agent, as PEM text.
    certFile: A local PEM file with the client certificate for mutual TLS; pair it with `keyFile`. Falls back to `NOMAD_CLIENT_CERT`.
    certPem: The client certificate for mutual TLS, as PEM text; pair it with `keyPem`.
    headers: Extra HTTP headers for every API call, such as those that a proxy in front of Nomad demands.
    headers.name: The HTTP field name. Repeat it in several entries to send several values.
    headers.value:
      description: The text sent under this header's name.
      mayBeEmpty: HTTP allows a header with no value.
    httpAuth: Basic authentication for a proxy in front of Nomad, as `user` or `user:password`. Falls back to `NOMAD_HTTP_AUTH`.
    ignoreEnvVars:
      description: Environment variables to disregard, each mapped to true. Useful when Pulumi itself runs inside a Nomad job.
      keys: [ NOMAD_NAMESPACE, NOMAD_REGION ]
    keyFile: A local PEM file with the private key for `certFile`. Falls back to `NOMAD_CLIENT_KEY`.
    keyPem: The private key for `certPem`, as PEM text.
    region: The region that requests are forwarded to. Falls back to `NOMAD_REGION`, then to the agent's own region.
    secretId:
      description: The secret half of the ACL token that authorizes requests, not its accessor id. Falls back to `NOMAD_TOKEN`.
      idOf: [ AclToken#secretId ]
    skipVerify: Accepts any certificate from the agent, which allows interception. Falls back to `NOMAD_SKIP_VERIFY`, then to false.
