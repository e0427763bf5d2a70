Provider:
  description: The address of an OpenStack cloud and the credentials for it. Give `authUrl` with credentials, or name a `cloud`.
  example: { authUrl: https://keystone.example.com:5000/v3, region: RegionOne, tenantName: shop, userName: deploy, password: "@secret" }
  properties:
    allowReauth: Signs in again when the token expires during a run. On by default.
    applicationCredentialId:
      description: Signs in with this application credential, together with `applicationCredentialSecret`. The plugin falls back on `OS_APPLICATION_CREDENTIAL_ID`.
      idOf: [identity.ApplicationCredential]
      notSecret: It only identifies the credential.
    applicationCredentialName:
      description: Picks an application credential by name, so its user must be given too. The plugin falls back on `OS_APPLICATION_CREDENTIAL_NAME`.
      idOf: ["identity.ApplicationCredential#name"]
      notSecret: It only identifies the credential.
    applicationCredentialSecret:
      description: The password of the chosen application credential. The plugin falls back on `OS_APPLICATION_CREDENTIAL_SECRET`.
      secret: It signs in with all of the application credential's roles.
    authUrl:
      description: Keystone's endpoint, such as `https://keystone.example.com:5000/v3`. Needed unless `cloud` is set; the plugin falls back on `OS_AUTH_URL`.
      format: url
    cacertFile: The authority that signed the cloud's TLS certificates, as PEM text or a file path. The plugin falls back on `OS_CACERT`.
    cert: The client certificate for mutual TLS, as PEM text or a file path. The plugin falls back on `OS_CERT`.
    cloud: Takes the address and credentials from the section of `clouds.yaml` that has this name.
    defaultDomain: The id of the domain assumed where no other is given. The plugin falls back on `OS_DEFAULT_DOMAIN`, then `default`.
    delayedAuth: Puts off signing in until the first API call, instead of doing so at start-up. On by default.
    disableNoCacheHeader: "Leaves out the `Cache-Control: no-cache` request header, so that proxies may answer from their caches."
    domainId: { description: Scopes the token to the domain with this id. The plugin falls back on `OS_DOMAIN_ID`., idOf: [identity.Project] }
    domainName: Scopes the token to the domain with this name. The plugin falls back on `OS_DOMAIN_NAME`.
    enableLogging: Writes every API request and response to the plugin's debug log, which may then hold sensitive data.
    endpointOverrides: Replaces catalog entries, keyed by service type such as `network`. Each value is a full URL ending in `/`, or another service type.
    endpointType: "Which of the catalog's interfaces to call: `public` (the default), `internal` or `admin`."
    insecure: Skips verification of the cloud's TLS certificates. For a private authority, `cacertFile` is safer.
    key:
      description: The private key that goes with `cert`, as PEM text or a file path. The plugin falls back on `OS_KEY`.
      secret: It can hold the text of a TLS private key.
    maxRetries: How often a request is repeated after a connection failure or a 429 response. Defaults to 0.
    password: Proves the identity given in `userName` or `userId`. The plugin falls back on `OS_PASSWORD`.
    projectDomainId: { description: The id of the domain in which `tenantName` is looked up. The plugin falls back on `OS_PROJECT_DOMAIN_ID`., idOf: [identity.Project] }
    projectDomainName: The name of the domain in which `tenantName` is looked up. The plugin falls back on `OS_PROJECT_DOMAIN_NAME`.
    region: The region for resources and functions that name none. A cloud with one region usually needs no value.
    swauth: Signs in through Swift's own Swauth, with `authUrl` pointing at Swift. Only object storage works in this mode.
    systemScope: Asks for a token that covers the whole deployment instead of one project. The plugin falls back on `OS_SYSTEM_SCOPE`.
    tenantId: { description: "The id of the project to work in. The plugin falls back on `OS_TENANT_ID`, then `OS_PROJECT_ID`.", idOf: [identity.Project] }
    tenantName: { description: "The name of the project to work in. The plugin falls back on `OS_TENANT_NAME`, then `OS_PROJECT_NAME`.", idOf: ["identity.Project#name"] }
    token:
      description: A token that Keystone has already issued, used in place of a password. The plugin falls back on `OS_TOKEN`, then `OS_AUTH_TOKEN`.
      secret: Whoever holds it acts as its user until it expires.
    userDomainId: { description: The id of the domain in which `userName` is looked up. The plugin falls back on `OS_USER_DOMAIN_ID`., idOf: [identity.Project] }
    userDomainName: The name of the domain in which `userName` is looked up. The plugin falls back on `OS_USER_DOMAIN_NAME`.
    userId: { description: "The account to sign in as, by id, which needs no domain. The plugin falls back on `OS_USER_ID`.", idOf: [identity.User] }
    userName: { description: "The account to sign in as, by its name within its domain. The plugin falls back on `OS_USERNAME`.", idOf: ["identity.User#name"] }
