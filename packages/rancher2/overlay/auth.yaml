AuthConfigGithub:
  description: Lets people log in to Rancher through a GitHub OAuth app. Only one external login provider can be on at once.
  terraform: rancher2_auth_config_github
  id: github
  import: false
  example:
    clientId: "@secret"
    clientSecret: "@secret"
    accessMode: required
    allowedPrincipalIds: ["github_org://1234567"]
  properties:
    accessMode:
      description: "Who may log in: any account (`unrestricted`), `allowedPrincipalIds` plus cluster and project members (`restricted`), or only `allowedPrincipalIds` (`required`)."
      values: [unrestricted, restricted, required]
      ignoreCase: true
      default: unrestricted
    allowedPrincipalIds: Who is admitted, as `github_user://<id>`, `github_team://<id>` or `github_org://<id>`. Needed unless `accessMode` is `unrestricted`.
    clientId: Identifies the app that was registered for Rancher on GitHub.
    clientSecret: The secret that GitHub generated for that app.
    enabled: { description: Offers this way of logging in., default: true }
    hostname: { description: "The host of a GitHub Enterprise server, without a scheme.", default: github.com }
    name: Rancher's fixed name for this kind of login provider.
    tls: { description: Talks to GitHub over HTTPS., default: true }
    type: The type that this configuration has in Rancher's API.

AuthConfigGithubapp:
  description: Lets people log in to Rancher through a GitHub App. Only one external login provider can be on at once.
  like: AuthConfigGithub
  terraform: rancher2_auth_config_githubapp
  id: githubapp
  import: false
  example: { appId: "123456", clientId: "@secret", clientSecret: "@secret", privateKey: "@secret" }
  properties:
    allowedPrincipalIds: The users, teams and organizations that are admitted, by principal id. Needed unless `accessMode` is `unrestricted`.
    appId:
      description: The number shown as App ID in the GitHub App's settings.
      pattern: '^[+-]?\d+$'
    installationId:
      description: The number of the one installation to consult. Without it, Rancher asks every installation of the app.
      pattern: '^[+-]?\d+$'
    privateKey:
      description: "The app's RSA key in PEM, as PKCS #1 or PKCS #8, with which Rancher authenticates to GitHub."
      secret: The private key of the GitHub App.
    accessMode: { default: unrestricted }
    enabled: { default: true }
    hostname: { default: github.com }
    tls: { default: true }

AuthConfigAzureAd:
  description: Lets people log in to Rancher with Microsoft Entra ID (Azure AD). Only one external login provider can be on at once.
  like: AuthConfigGithub
  terraform: rancher2_auth_config_azuread
  id: azuread
  import: false
  example:
    applicationId: "@secret"
    applicationSecret: "@secret"
    tenantId: "@secret"
    authEndpoint: https://login.microsoftonline.com/example.onmicrosoft.com/oauth2/v2.0/authorize
    tokenEndpoint: https://login.microsoftonline.com/example.onmicrosoft.com/oauth2/v2.0/token
    graphEndpoint: https://graph.microsoft.com
    rancherUrl: https://rancher.example.com/verify-auth-azure
  properties:
    allowedPrincipalIds: Who is admitted, as `azuread_user://<id>` or `azuread_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    applicationId: The client id of Rancher's app registration.
    applicationSecret: The value of a client secret of the app registration, not that secret's id.
    authEndpoint:
      description: The tenant's OAuth 2.0 authorization URL, where browsers go to sign in.
      format: url
    endpoint:
      description: The login service's base URL, which differs in national clouds.
      format: url
      default: https://login.microsoftonline.com/
    graphEndpoint:
      description: The Microsoft Graph URL for looking up users and groups, usually `https://graph.microsoft.com`.
      format: url
    groupMembershipFilter: An OData filter that narrows which of a user's groups Rancher fetches.
    rancherUrl:
      description: "The redirect URI of the app registration: Rancher's address followed by `/verify-auth-azure`."
      format: url
    tenantId: The directory that holds the app registration and the users.
    tokenEndpoint:
      description: The tenant's OAuth 2.0 URL at which Rancher trades a login code for tokens.
      format: url
      notSecret: A public URL.
    accessMode: { default: unrestricted }
    enabled: { default: true }

AuthConfigAdfs:
  description: Lets people log in to Rancher with Microsoft AD FS over SAML. Only one external login provider can be on at once.
  like: AuthConfigGithub
  terraform: rancher2_auth_config_adfs
  id: adfs
  import: false
  example:
    displayNameField: http://schemas.xmlsoap.org/ws/2005/05/identity/claims/name
    groupsField: http://schemas.xmlsoap.org/claims/Group
    uidField: http://schemas.xmlsoap.org/ws/2005/05/identity/claims/upn
    userNameField: http://schemas.xmlsoap.org/ws/2005/05/identity/claims/givenname
    idpMetadataContent: "@secret"
    rancherApiHost: https://rancher.example.com
    spCert: "@secret"
    spKey: "@secret"
  properties:
    allowedPrincipalIds: Who is admitted, as `adfs_user://<id>` or `adfs_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    displayNameField: The SAML attribute that carries the name shown for a user.
    groupsField: The SAML attribute that lists a user's groups.
    idpMetadataContent: "The metadata XML exported from the identity provider: the document itself, not its URL."
    rancherApiHost:
      description: Rancher's own address, with `https://`, to which the identity provider sends users back.
      format: url
    spCert: The PEM certificate that Rancher presents as the SAML service provider.
    spKey: The PEM private key that belongs to `spCert`.
    uidField: The SAML attribute whose value is unique to each user and identifies them in Rancher.
    userNameField: The SAML attribute that carries a user's login name.
    accessMode: { default: unrestricted }
    enabled: { default: true }

AuthConfigKeycloak:
  description: Lets people log in to Rancher with Keycloak over SAML. Only one external login provider can be on at once.
  like: AuthConfigAdfs
  terraform: rancher2_auth_config_keycloak
  id: keycloak
  import: false
  example:
    displayNameField: givenName
    groupsField: member
    uidField: email
    userNameField: email
    idpMetadataContent: "@secret"
    rancherApiHost: https://rancher.example.com
    spCert: "@secret"
    spKey: "@secret"
  properties:
    allowedPrincipalIds: Who is admitted, as `keycloak_user://<id>` or `keycloak_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    entityId: Rancher's SAML entity id, which must equal the client id configured in Keycloak.
    accessMode: { default: unrestricted }
    enabled: { default: true }

AuthConfigOkta:
  description: Lets people log in to Rancher with Okta over SAML. Only one external login provider can be on at once.
  like: AuthConfigAdfs
  terraform: rancher2_auth_config_okta
  id: okta
  import: false
  example:
    displayNameField: displayName
    groupsField: groups
    uidField: email
    userNameField: userName
    idpMetadataContent: "@secret"
    rancherApiHost: https://rancher.example.com
    spCert: "@secret"
    spKey: "@secret"
  properties:
    allowedPrincipalIds: Who is admitted, as `okta_user://<id>` or `okta_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    accessMode: { default: unrestricted }
    enabled: { default: true }

AuthConfigPing:
  description: Lets people log in to Rancher with Ping Identity over SAML. Only one external login provider can be on at once.
  like: AuthConfigAdfs
  terraform: rancher2_auth_config_ping
  id: ping
  import: false
  example:
    displayNameField: displayName
    groupsField: memberOf
    uidField: sAMAccountName
    userNameField: givenName
    idpMetadataContent: "@secret"
    rancherApiHost: https://rancher.example.com
    spCert: "@secret"
    spKey: "@secret"
  properties:
    allowedPrincipalIds: Who is admitted, as `ping_user://<id>` or `ping_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    entityIdField: Rancher's SAML entity id, as registered for the partner connection in Ping.
    accessMode: { default: unrestricted }
    enabled: { default: true }

AuthConfigGenericOidc:
  description: Lets people log in to Rancher with any OpenID Connect provider. Only one external login provider can be on at once.
  like: AuthConfigGithub
  terraform: rancher2_auth_config_generic_oidc
  id: genericoidc
  import: false
  example:
    clientId: "@secret"
    clientSecret: "@secret"
    issuer: https://login.example.com
    rancherUrl: https://rancher.example.com/verify-auth
  properties:
    allowedPrincipalIds: Who is admitted, as `genericoidc_user://<id>` or `genericoidc_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    authEndpoint:
      description: The URL where browsers are sent to sign in at the identity provider.
      format: url
    certificate: A PEM certificate for TLS with the identity provider, used together with `privateKey`.
    clientId: Identifies the client that was registered for Rancher at the identity provider.
    clientSecret: The secret with which that client authenticates.
    emailClaim: The token claim from which a user's email address is read.
    endSessionEndpoint:
      description: The HTTPS URL that ends a session at the identity provider, for single logout.
      format: url
      pattern: "^[Hh][Tt][Tt][Pp][Ss]://"
    groupSearchEnabled: { description: Lets Rancher look up groups at the identity provider., default: false }
    groupsField: The token claim that lists a user's groups, usually `groups`.
    issuer:
      description: The identity provider's base URL, as it appears in the `iss` claim of its tokens.
      format: url
    jwksUrl:
      description: Where the identity provider publishes the public keys that verify its tokens.
      format: url
    logoutAllEnabled: Offers users who leave Rancher to end their session at the identity provider as well.
    logoutAllForced: Always ends the identity provider's session on logout, without asking. Goes with `logoutAllEnabled`.
    nameClaim: The token claim from which a user's name is read.
    privateKey: The PEM key that belongs to `certificate`.
    rancherUrl:
      description: "The redirect URI registered for the client: Rancher's address followed by `/verify-auth`."
      format: url
    scopes: What Rancher asks for at login, separated by spaces. Defaults to `openid profile email`.
    tokenEndpoint:
      description: The URL at which Rancher trades a login code for tokens.
      format: url
      notSecret: A public URL.
    userinfoEndpoint:
      description: The URL from which Rancher fetches the profile of a signed-in user.
      format: url
    accessMode: { default: unrestricted }
    enabled: { default: true }

AuthConfigCognito:
  description: Lets people log in to Rancher with an Amazon Cognito user pool. Only one external login provider can be on at once.
  like: AuthConfigGenericOidc
  terraform: rancher2_auth_config_cognito
  id: cognito
  import: false
  example:
    clientId: "@secret"
    clientSecret: "@secret"
    issuer: https://cognito-idp.eu-west-1.amazonaws.com/eu-west-1_example
    rancherUrl: https://rancher.example.com/verify-auth
  properties:
    allowedPrincipalIds: Who is admitted, as `cognito_user://<id>` or `cognito_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    groupsField: { description: The token claim that lists a user's groups., default: cognito:groups }
    nameClaim: { description: The token claim from which a user's name is read., default: cognito:username }
    accessMode: { default: unrestricted }
    enabled: { default: true }
    groupSearchEnabled: { default: false }

AuthConfigKeycloakOidc:
  description: Lets people log in to Rancher with Keycloak over OpenID Connect. Only one external login provider can be on at once.
  like: AuthConfigGenericOidc
  terraform: rancher2_auth_config_keycloak_oidc
  id: keycloakoidc
  import: false
  example:
    clientId: "@secret"
    clientSecret: "@secret"
    issuer: https://keycloak.example.com/realms/staff
    authEndpoint: https://keycloak.example.com/realms/staff/protocol/openid-connect/auth
    rancherUrl: https://rancher.example.com/verify-auth
  properties:
    allowedPrincipalIds: Who is admitted, as `keycloakoidc_user://<id>` or `keycloakoidc_group://<id>`. Needed unless `accessMode` is `unrestricted`.
    accessMode: { default: unrestricted }
    enabled: { default: true }
    groupSearchEnabled: { default: false }

AuthConfigOpenLdap:
  description: Lets people log in to Rancher with their OpenLDAP accounts. Only one external login provider can be on at once.
  like: AuthConfigGithub
  terraform: rancher2_auth_config_openldap
  id: openldap
  import: false
  example:
    servers: [ldap.example.com]
    port: 636
    tls: true
    serviceAccountDistinguishedName: cn=rancher,dc=example,dc=com
    serviceAccountPassword: "@secret"
    userSearchBase: ou=users,dc=example,dc=com
    testUsername: rancher-admin
    testPassword: "@secret"
  properties:
    allowedPrincipalIds: Who is admitted, as `openldap_user://<DN>` or `openldap_group://<DN>`. Needed unless `accessMode` is `unrestricted`.
    certificate:
      description: The CA that signed the directory's TLS certificate, as PEM that is then base64-encoded.
      format: base64
    connectionTimeout: { description: Milliseconds to wait for a directory server to answer., default: 5000 }
    groupDnAttribute: { description: The attribute of a group whose value appears in its users' memberships., serviceDefault: entryDN }
    groupMemberMappingAttribute: { description: The attribute of a group that lists who is in it., serviceDefault: member }
    groupMemberUserAttribute: { description: The attribute of a user whose value appears in a group's member list., serviceDefault: entryDN }
    groupNameAttribute: { description: The attribute that Rancher shows as a group's name., serviceDefault: cn }
    groupObjectClass: { description: The object class that marks an entry as a group., serviceDefault: groupOfNames }
    groupSearchAttribute: { description: The attribute matched when someone searches for a group in Rancher., serviceDefault: cn }
    groupSearchBase: The DN below which groups are found. Without it, `userSearchBase` is searched.
    groupSearchFilter: An LDAP filter that narrows the groups offered in searches.
    nestedGroupMembershipEnabled:
      description: Also counts membership through groups inside groups, which slows logins in large directories.
      serviceDefault: false
    port:
      description: The TCP port of the directory servers. LDAPS usually listens on 636.
      min: 1
      max: 65535
      default: 389
    servers: Host names or addresses of the directory servers, without scheme or port.
    serviceAccountDistinguishedName: The DN as which Rancher binds to search the directory. Read access is enough.
    serviceAccountPassword: The password with which Rancher binds as its service account.
    startTls: Connects in plain text and then upgrades with STARTTLS, as an alternative to `tls`.
    testPassword: The directory password of `testUsername`.
    testUsername: A directory user whose login is tried to prove the settings before they take effect.
    tls: Connects with LDAPS, encrypted from the start. Set `port` to match.
    userDisabledBitMask: The value of `userEnabledAttribute` that marks an account as disabled.
    userEnabledAttribute: The numeric attribute whose flags tell whether an account may log in.
    userLoginAttribute: { description: The attribute compared with the name that people type at login., serviceDefault: uid }
    userMemberAttribute: { description: The attribute of a user that lists their groups., serviceDefault: memberOf }
    userNameAttribute: The attribute that Rancher shows as a user's name, such as `cn` or `givenName`.
    userObjectClass: { description: The object class that marks an entry as a user., serviceDefault: inetOrgPerson }
    userSearchAttribute: { description: "The attributes matched when someone searches for a user, joined by `|`.", serviceDefault: uid|sn|givenName }
    userSearchBase: The DN below which user accounts are found.
    userSearchFilter: An LDAP filter that narrows the users offered in searches.
    accessMode: { default: unrestricted }
    enabled: { default: true }

AuthConfigFreeIpa:
  description: Lets people log in to Rancher with their FreeIPA accounts. Only one external login provider can be on at once.
  like: AuthConfigOpenLdap
  terraform: rancher2_auth_config_freeipa
  id: freeipa
  import: false
  example:
    servers: [ipa.example.com]
    port: 636
    tls: true
    serviceAccountDistinguishedName: uid=rancher,cn=users,cn=accounts,dc=example,dc=com
    serviceAccountPassword: "@secret"
    userSearchBase: cn=users,cn=accounts,dc=example,dc=com
    testUsername: rancher-admin
    testPassword: "@secret"
  properties:
    allowedPrincipalIds: Who is admitted, as `freeipa_user://<DN>` or `freeipa_group://<DN>`. Needed unless `accessMode` is `unrestricted`.
    accessMode: { default: unrestricted }
    connectionTimeout: { default: 5000 }
    enabled: { default: true }
    port: { default: 389 }
    groupDnAttribute: { serviceDefault: entryDN }
    groupMemberMappingAttribute: { serviceDefault: member }
    groupMemberUserAttribute: { serviceDefault: entryDN }
    groupNameAttribute: { serviceDefault: cn }
    groupObjectClass: { serviceDefault: groupOfNames }
    groupSearchAttribute: { serviceDefault: cn }
    nestedGroupMembershipEnabled: { serviceDefault: false }
    userLoginAttribute: { serviceDefault: uid }
    userMemberAttribute: { serviceDefault: memberOf }
    userObjectClass: { serviceDefault: inetOrgPerson }
    userSearchAttribute: { serviceDefault: uid|sn|givenName }

AuthConfigActiveDirectory:
  description: Lets people log in to Rancher with their Active Directory accounts. Only one external login provider can be on at once.
  like: AuthConfigOpenLdap
  terraform: rancher2_auth_config_activedirectory
  id: activedirectory
  import: false
  example:
    servers: [dc.example.com]
    port: 636
    tls: true
    serviceAccountUsername: rancher@example.com
    serviceAccountPassword: "@secret"
    userSearchBase: ou=users,dc=example,dc=com
    testUsername: rancher-admin
    testPassword: "@secret"
  properties:
    allowedPrincipalIds: Who is admitted, as `activedirectory_user://<DN>` or `activedirectory_group://<DN>`. Needed unless `accessMode` is `unrestricted`; include the test user and `local://<admin id>`.
    certificate:
      description: The CA that signed the domain controllers' TLS certificates, as plain PEM.
      format: false
    defaultLoginDomain: The NetBIOS domain assumed when someone logs in without naming one.
    groupDnAttribute: { description: The attribute of a group whose value appears in its users' memberships., serviceDefault: distinguishedName }
    groupMemberUserAttribute:
      description: The attribute of a user whose value appears in a group's member list.
      serviceDefault: distinguishedName
    groupNameAttribute: { description: The attribute that Rancher shows as a group's name., serviceDefault: name }
    groupObjectClass: { description: The object class that marks an entry as a group., serviceDefault: group }
    groupSearchAttribute: { description: The attribute matched when someone searches for a group in Rancher., serviceDefault: sAMAccountName }
    serviceAccountUsername: The account as which Rancher searches the directory, such as `DOMAIN\user` or `user@example.com`.
    userDisabledBitMask: { description: The bits of `userEnabledAttribute` that mark an account as disabled., default: 2 }
    userLoginAttribute: { description: The attribute compared with the name that people type at login., serviceDefault: sAMAccountName }
    userNameAttribute: { description: The attribute that Rancher shows as a user's name., serviceDefault: name }
    userObjectClass: { description: The object class that marks an entry as a user., serviceDefault: person }
    userSearchAttribute:
      description: The attributes matched when someone searches for a user, joined by `|`.
      serviceDefault: sAMAccountName|sn|givenName
    accessMode: { default: unrestricted }
    connectionTimeout: { default: 5000 }
    enabled: { default: true }
    port: { default: 389 }
    groupMemberMappingAttribute: { serviceDefault: member }
    nestedGroupMembershipEnabled: { serviceDefault: false }
