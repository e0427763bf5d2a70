AclAuthMethod:
  description: A way to log in to Nomad through an OIDC provider or with a JWT. Each `AclBindingRule` on it grants permissions.
  import: The auth method's name.
  terraform: nomad_acl_auth_method
  id: "{name}"
  example:
    name: sso
    type: OIDC
    tokenLocality: global
    maxTokenTtl: 8h
    config:
      oidcDiscoveryUrl: https://login.example.com
      oidcClientId: nomad
      oidcClientSecret: "@secret"
      boundAudiences: [ nomad ]
      allowedRedirectUris: [ "https://nomad.example.com:4646/ui/settings/tokens" ]
      listClaimMappings: { groups: groups }
  properties:
    name:
      description: The unique name that users pass to `nomad login -method`, and that binding rules refer to.
      pattern: ^[a-zA-Z0-9-]+$
      maxLength: 128
    type:
      description: "`OIDC` sends people through a login in the browser; `JWT` accepts a signed token that the caller already has."
      values: [ OIDC, JWT ]
    default:
      description: Makes this the method that `nomad login` uses when none is named.
      serviceDefault: false
    maxTokenTtl:
      description: How long the tokens issued at login live. By default servers allow `1m` to `24h`.
      notSecret: A duration.
    tokenLocality:
      description: Whether issued tokens work only in the region of the login, or in every federated region.
      values: [ local, global ]
      notSecret: A choice of scope.
    tokenNameFormat:
      description: A template for the names of issued tokens, which may use mapped claims such as `${value.email}`.
      notSecret: A template for display names.
      default: ${auth_method_type}-${auth_method_name}
    config:
      description: How to reach the identity provider, verify its tokens and read their claims.
      rules:
        - exactlyOne: [ jwtValidationPubKeys, jwksUrl, oidcDiscoveryUrl ]
        - requires: [ oidcDiscoveryUrl, oidcClientId ]
        - requires: [ oidcClientSecret, oidcClientId ]
        - requires: [ oidcClientAssertion, oidcClientId ]
    config.allowedRedirectUris: Where an OIDC login may return to, such as `http://localhost:4649/oidc/callback` for the CLI.
    config.boundAudiences: Accepts only tokens whose `aud` claim holds at least one of these.
    config.boundIssuers: Accepts only JWTs whose `iss` claim equals one of these.
    config.claimMappings: Maps a single-valued claim to the name under which binding rules see it, as `value.<name>`.
    config.listClaimMappings: Maps a list-valued claim, such as groups, to the name under which selectors see it, as `list.<name>`.
    config.clockSkewLeeway:
      description: The clock difference tolerated in a JWT's time claims. `0s` stands for 60 seconds; a negative value allows none.
      default: 0s
    config.expirationLeeway:
      description: How long a JWT without an `exp` claim stays valid. `0s` stands for 150 seconds; a negative value allows none.
      default: 0s
    config.notBeforeLeeway:
      description: How long before its expiry a JWT without `nbf` or `iat` is valid. `0s` stands for 150 seconds; a negative value allows none.
      default: 0s
    config.discoveryCaPems: CA certificates, as PEM text, to trust for `oidcDiscoveryUrl` in place of the system's.
    config.jwksCaCert: A CA certificate, as PEM text, to trust for `jwksUrl` in place of the system's.
    config.jwksUrl: { description: Where a `JWT` method fetches the issuer's public signing keys., format: url }
    config.jwtValidationPubKeys:
      description: Public keys, as PEM text, with which a `JWT` method checks signatures without contacting the issuer.
      notSecret: Public keys.
    config.oidcClientId: The id under which Nomad is registered as an application at the identity provider.
    config.oidcClientSecret: The secret that the identity provider issued along with `oidcClientId`.
    config.oidcDisableUserinfo:
      description: Takes claims from the ID token alone, skipping the call to the UserInfo endpoint.
      default: false
    config.oidcDiscoveryUrl:
      description: The identity provider's issuer URL. Nomad appends `/.well-known/openid-configuration` itself.
      format: url
    config.oidcEnablePkce:
      description: Protects the authorization code with PKCE, which the identity provider must support too.
      default: false
    config.oidcScopes: Scopes to request besides `openid`, such as `profile`, `email` or `groups`.
    config.signingAlgs: The signature algorithms to accept on tokens, such as `RS256`, `ES256` or `EdDSA`.
    config.verboseLogging:
      description: Writes the claims of each login to the server's log, to debug binding rules. They may hold personal data.
      default: false
    config.oidcClientAssertion: Makes Nomad prove its identity to the OIDC provider with a signed JWT, in place of sending a client secret.
    config.oidcClientAssertion.audiences: The assertion's `aud` claim. Without it, Nomad uses `oidcDiscoveryUrl`.
    config.oidcClientAssertion.extraHeaders: Further fields for the assertion's JWT header. They cannot include `kid`.
    config.oidcClientAssertion.keyAlgorithm:
      description: How the assertion is signed. Defaults to `HS256` with a client secret, and otherwise to `RS256`, the only choice for Nomad's keyring.
      values: [ RS256, RS384, RS512, HS256, HS384, HS512 ]
    config.oidcClientAssertion.keySource:
      description: What signs the assertion, among Nomad's own keyring, the key in `privateKey`, and `oidcClientSecret` used as an HMAC key.
      values: [ nomad, private_key, client_secret ]
    config.oidcClientAssertion.privateKey:
      description: Your own RSA signing key and how the identity provider recognizes it. Needed when `keySource` is `private_key`.
      rules:
        - exactlyOne: [ pemKey, pemKeyFile ]
        - exactlyOne: [ pemCert, pemCertFile, keyId ]
    config.oidcClientAssertion.privateKey.keyId: A fixed `kid` header that names the key. Nomad needs `keyIdHeader` to be `kid` with it, which this plugin refuses, so use a certificate.
    config.oidcClientAssertion.privateKey.keyIdHeader:
      description: The JWT header that carries the certificate's thumbprint, `x5t` for SHA-1 or `x5t#S256` for SHA-256.
      values: [ "x5t#S256", x5t ]
      default: x5t#S256
    config.oidcClientAssertion.privateKey.pemCert: The key's X.509 certificate as PEM text. Its thumbprint tells the identity provider which key signed.
    config.oidcClientAssertion.privateKey.pemCertFile:
      description: Where every Nomad server keeps the key's X.509 certificate, as an absolute path to a PEM file.
      pattern: ^/
    config.oidcClientAssertion.privateKey.pemKey: The RSA key that signs assertions, as PEM text.
    config.oidcClientAssertion.privateKey.pemKeyFile:
      description: Where every Nomad server keeps the RSA signing key, as an absolute path to a PEM file.
      pattern: ^/

AclBindingRule:
  description: Grants a role, a policy or management rights to those logins through an auth method whose claims match a selector.
  import: The rule's UUID.
  terraform: nomad_acl_binding_rule
  id: <uuid>
  example:
    authMethod: "@AclAuthMethod#name"
    selector: engineering in list.groups
    bindType: role
    bindName: "@AclRole#name"
  properties:
    authMethod:
      description: The name of the auth method whose logins the rule examines.
      idOf: [ AclAuthMethod, AclAuthMethod#name ]
    bindName:
      description: The name, not id, of the role or policy to grant; it may use claims such as `${value.team}`. Needed unless `bindType` is `management`, which forbids it.
      idOf: [ AclRole#name, AclPolicy, AclPolicy#name ]
    bindType:
      description: Whether a matching login gets the role or policy in `bindName`, or a token with full control.
      values: [ role, policy, management ]
    selector: A condition on the mapped claims, such as `engineering in list.groups`. Without one, every login matches.

getJwks:
  description: Reads the public keys that verify the cluster's workload identities, so that Vault, Consul or a cloud can trust them.
  terraform: nomad_jwks
  example: {}
  properties:
    keys: The public keys, each split into its JSON Web Key fields.
    keys.algorithm: { description: "The signature algorithm that goes with the key, `RS256` or `EdDSA`.", sample: RS256 }
    keys.curve: The elliptic curve of an EdDSA key, `Ed25519`. Empty for RSA.
    keys.exponent: { description: The public exponent of an RSA key in base64url. Empty for EdDSA., sample: AQAB }
    keys.keyId: { description: The `kid` header of the tokens that this key verifies., format: uuid }
    keys.keyType: { description: "The key's family, `RSA` or for EdDSA `OKP`.", sample: RSA }
    keys.keyUse: { description: "What the key is for, which is `sig` for checking signatures.", sample: sig }
    keys.modulus: The modulus of an RSA key in base64url. Empty for EdDSA.
    keys.x: The public point of an EdDSA key in base64url. Empty for RSA.
    pemKeys:
      description: The same keys as PEM `PUBLIC KEY` blocks, in the order of `keys`.
      notSecret: Public keys.
