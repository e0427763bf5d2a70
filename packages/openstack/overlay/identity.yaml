identity.Project:
  description: A Keystone project, the unit that owns cloud resources and has quotas. Creating one takes administrator rights.
  terraform: openstack_identity_project_v3
  id: [<hex:32>, <uuid>, default]
  import: The project's id.
  example: { description: The online shop }
  properties:
    domainId: { description: "The domain that contains the project, within which its name is unique.", idOf: [identity.Project], sample: default }
    enabled: { description: Whether users can get tokens for the project., default: true }
    isDomain: { description: "Makes it a domain, which holds users and other projects.", default: false }
    name: { maxLength: 64 }
    parentId: { description: "The project above this one. For a top-level project, it is the domain.", idOf: [identity.Project] }
    tags: { unordered: true, pattern: "^[^,/]*$" }

identity.getProject:
  description: Finds one project by its id, or by its name and place in the hierarchy.
  terraform: openstack_identity_project_v3
  like: identity.Project
  example: { name: "@identity.Project#name" }
  rules:
    - conflicts: [projectId, name]
    - conflicts: [projectId, domainId]
    - conflicts: [projectId, enabled]
    - conflicts: [projectId, isDomain]
    - conflicts: [projectId, parentId]
  properties:
    enabled: { description: "Searches among enabled projects when true, and among disabled ones when false.", default: true }
    isDomain: { description: Searches among domains instead of ordinary projects., default: false }
    projectId: { description: Fetches the project with this id instead of searching., idOf: [identity.Project] }

identity.getProjectIdsV3:
  description: Lists the ids of all projects that match. It takes domain or cloud administrator rights.
  terraform: openstack_identity_project_ids_v3
  like: identity.getProject
  example: { nameRegex: ^shop- }
  rules:
    - conflicts: [name, nameRegex]
  properties:
    description: Always empty, since the lookup returns only ids.
    enabled: { default: true }
    id: A hash of `ids`, which refers to nothing in OpenStack.
    isDomain: { default: false }
    tags: { like: "networking.getNetwork#tags" }

identity.User:
  description: An account that can sign in to Keystone. It can do nothing in a project until it is given a role there.
  terraform: openstack_identity_user_v3
  id: [<hex:32>, <hex:64>, <uuid>]
  import: The user's id.
  example: { password: "@secret", defaultProjectId: "@identity.Project" }
  properties:
    defaultProjectId: { description: The project that tokens are scoped to when the user names none. It grants no access by itself., idOf: [identity.Project], unverified: true, serviceDefault: "" }
    domainId: { description: "The domain that contains the user, within which the name is unique.", idOf: [identity.Project], sample: default }
    enabled: { description: Whether the user can sign in., default: true }
    extra: Further attributes stored with the user, such as `email`.
    ignoreChangePasswordUponFirstUse: Exempts the user from having to choose a new password at the first sign-in.
    ignoreLockoutFailureAttempts: Exempts the user from being locked out after repeated failed sign-ins.
    ignorePasswordExpiry: Exempts the user from the cloud's maximum password age.
    multiFactorAuthEnabled: Makes each sign-in satisfy one of `multiFactorAuthRules`.
    multiFactorAuthRules: The accepted combinations of sign-in methods. Meeting any one of them is enough.
    multiFactorAuthRules.rules: { description: "Methods that must all be presented together, such as `password` and `totp`.", minItems: 1 }
    name: { description: The login that the user gives to Keystone., maxLength: 255 }
    password: What the user signs in with. Keystone never returns it, so a change made elsewhere goes unnoticed.

identity.getUser:
  description: Finds one user by name, domain or federated identity.
  terraform: openstack_identity_user_v3
  like: identity.User
  example: { name: "@identity.User#name" }
  properties:
    enabled: Whether the user is allowed to sign in.
    idpId: Matches federated users who come from this identity provider.
    passwordExpiresAt:
      description: When the password expires. To filter, put an operator before the time, as in `lt:2026-01-01T00:00:00Z`.
      sample: "2030-01-01T00:00:00Z"
      notSecret: It is a filter on a date.
    protocolId: Matches federated users who sign in by this protocol, such as `saml2` or `openid`.
    uniqueId: Matches the federated user whom the identity provider knows by this id.

identity.GroupV3:
  description: A set of users, who all get the roles assigned to the group. Creating one takes administrator rights.
  terraform: openstack_identity_group_v3
  id: [<hex:32>, <hex:64>]
  import: The group's id.
  example: { description: People who run the shop }
  properties:
    domainId: { description: "The domain that contains the group, within which its name is unique.", idOf: [identity.Project], sample: default }
    name: { maxLength: 64 }

identity.getGroup:
  description: Finds one group of users by its name. It takes administrator rights.
  terraform: openstack_identity_group_v3
  like: identity.GroupV3
  example: { name: "@identity.GroupV3#name" }

identity.UserMembershipV3:
  description: Puts one user in one group. It takes administrator rights.
  terraform: openstack_identity_user_membership_v3
  id: "{userId}/{groupId}"
  import: The user's id and the group's id, joined by `/`.
  example: { userId: "@identity.User", groupId: "@identity.GroupV3" }
  properties:
    groupId: { description: The group whose roles the user gains., idOf: [identity.GroupV3] }
    userId: { description: The user who becomes a member., idOf: [identity.User] }

identity.Role:
  description: A name that services' policies attach permissions to. Creating one takes administrator rights.
  terraform: openstack_identity_role_v3
  id: <hex:32>
  import: The role's id.
  example: { name: auditor }
  properties:
    domainId: { description: The one domain that the role is confined to. A global role has none., idOf: [identity.Project], unverified: true, serviceDefault: "" }
    name: { maxLength: 255 }

identity.getRole:
  description: Finds one role by its name, typically to use its id in an assignment.
  terraform: openstack_identity_role_v3
  like: identity.Role
  example: { name: member }

identity.RoleAssignment:
  description: Gives a user or a group a role in one project or domain. It takes administrator rights.
  terraform: openstack_identity_role_assignment_v3
  id: ["/{projectId}//{userId}/{roleId}", "/{projectId}/{groupId}//{roleId}", "{domainId}///{userId}/{roleId}", "{domainId}//{groupId}//{roleId}"]
  import: The ids of the domain, project, group, user and role, joined by `/`, with the two unused ones left empty.
  example: { roleId: "@identity.getRole", userId: "@identity.User", projectId: "@identity.Project" }
  rules:
    - exactlyOne: [projectId, domainId]
    - exactlyOne: [userId, groupId]
  properties:
    domainId: { description: The domain on which the role is held. It does not extend to the domain's projects., idOf: [identity.Project] }
    groupId: { description: The group whose members all get the role., idOf: [identity.GroupV3] }
    projectId: { description: The project in which the role is held., idOf: [identity.Project] }
    roleId: { description: "The role that is granted, by id.", idOf: [identity.Role] }
    userId: { description: The single user who gets the role., idOf: [identity.User] }

identity.InheritRoleAssignment:
  description: Gives a user or a group a role in every project below a domain or project. It takes administrator rights.
  terraform: openstack_identity_inherit_role_assignment_v3
  id: ["/{projectId}//{userId}/{roleId}", "/{projectId}/{groupId}//{roleId}", "{domainId}///{userId}/{roleId}", "{domainId}//{groupId}//{roleId}"]
  import: The ids of the domain, project, group, user and role, joined by `/`, with the two unused ones left empty.
  like: identity.RoleAssignment
  example: { roleId: "@identity.getRole", groupId: "@identity.GroupV3", projectId: "@identity.Project" }
  properties:
    domainId: The domain whose projects all inherit the role.
    projectId: The project whose descendants inherit the role. The project itself is not included.

identity.ApplicationCredential:
  description: A revocable login for automation, which acts as the signed-in user within the current project.
  terraform: openstack_identity_application_credential_v3
  id: <hex:32>
  import: The application credential's id. Its secret cannot be read back.
  example: { description: Deploys from CI, accessRules: [{ service: compute, method: GET, path: /v2.1/servers }] }
  properties:
    accessRules: { description: "The only API calls that the credential may make. Without any, its roles are the only limit.", unordered: true }
    accessRules.id: The id that Keystone keeps the rule under, which credentials of one user can share. It cannot be set.
    accessRules.method: { description: The HTTP verb that the rule permits., values: [GET, HEAD, POST, PUT, PATCH, DELETE] }
    accessRules.path: The URL path that the rule permits. `*` or `{name}` stands for one segment, and `**` for any number.
    accessRules.service: The service's type in the catalog, such as `compute`, and not its code name.
    expiresAt: { description: When the credential stops working. By default it lasts until it is deleted., format: timestamp }
    projectId: { description: The project that the credential's tokens are scoped to., idOf: [identity.Project] }
    roles: { description: The names of the roles that are delegated. Defaults to all that the user has in the project., idOf: ["identity.Role#name"], sample: member, unordered: true }
    secret: The credential's password. Keystone generates one when none is given, and reveals it only at creation.
    unrestricted: { description: "Lets the credential create and delete other application credentials and trusts, so that a leak is harder to contain.", default: false }

identity.Ec2CredentialV3:
  description: An AWS-style pair of keys for a user in a project, mostly used for S3-compatible object storage.
  terraform: openstack_identity_ec2_credential_v3
  id: "{access}"
  import: The access key, as found in `access`.
  example: { userId: "@identity.User", projectId: "@identity.Project" }
  properties:
    access: { description: The public half of the pair. S3 clients call it the access key id., sample: 2d0ac4a2f81b4b0f9513ee49e780647d }
    projectId: { description: The project that the keys give access to. Defaults to the current one; others take administrator rights., idOf: [identity.Project] }
    secret: The half that signs requests. S3 clients call it the secret access key.
    trustId: The Keystone trust under which the keys were made, if any.
    userId: { description: The user that the keys act as. Defaults to the current one; others take administrator rights., idOf: [identity.User] }

identity.ServiceV3:
  description: An entry in Keystone's service catalog, to which endpoints are then added. It takes administrator rights.
  terraform: openstack_identity_service_v3
  id: <hex:32>
  import: The service's id.
  example: { type: rating, description: Prices what projects use }
  properties:
    enabled: { description: Whether the service and its endpoints appear in the catalog., default: true }
    name: The service's code name, such as `nova` or `designate`.
    type: { description: "The kind of API, by which clients find it, such as `compute` or `dns`.", sample: compute }

identity.getService:
  description: Finds one entry of the service catalog by its name or type. It normally takes administrator rights.
  terraform: openstack_identity_service_v3
  like: identity.ServiceV3
  example: { type: compute }
  properties:
    enabled: Whether the service and its endpoints appear in the catalog. It does not narrow the search.

identity.EndpointV3:
  description: A URL at which a service in the catalog is reached, for one region and one interface.
  terraform: openstack_identity_endpoint_v3
  id: <hex:32>
  import: The endpoint's id.
  example: { serviceId: "@identity.ServiceV3", endpointRegion: RegionOne, url: https://rating.example.com:8889 }
  properties:
    endpointRegion: { description: "The region that the endpoint is listed under, whereas `region` only picks the Keystone to call.", sample: RegionOne }
    interface: { description: "Who the URL is meant for: end users, other services or operators.", values: [public, internal, admin], default: public }
    serviceId: { description: The catalog entry that the endpoint is listed under., idOf: [identity.ServiceV3] }
    serviceName: { description: "The code name of the endpoint's service, such as `nova`.", sample: nova }
    serviceType: { description: "The kind of API behind the endpoint, such as `compute`.", sample: compute }
    url: { description: The API's base address. Keystone fills in placeholders such as `%(project_id)s`., sample: "https://compute.example.com:8774/v2.1" }

identity.getEndpoint:
  description: Finds one endpoint of the catalog by its service, region and interface. It normally takes administrator rights.
  terraform: openstack_identity_endpoint_v3
  like: identity.EndpointV3
  example: { serviceType: compute, endpointRegion: RegionOne }
  properties:
    interface: { default: public }

identity.RegisteredLimitV3:
  description: The default quota on one kind of resource, for services that use Keystone's unified limits.
  terraform: openstack_identity_registered_limit_v3
  id: <hex:32>
  import: The registered limit's id.
  example: { serviceId: "@identity.ServiceV3", resourceName: reports, defaultLimit: 100 }
  properties:
    defaultLimit: { description: "How much a project without a `LimitV3` of its own may use, or -1 for no limit.", min: -1 }
    region: The region that the limit applies in, and whose Keystone is called. Defaults to the provider's region.
    resourceName: What is being counted, as the service names it, such as `image_count_total`.
    serviceId: { description: The catalog entry of the service that enforces the limit., idOf: [identity.ServiceV3] }

identity.LimitV3:
  description: A quota for one project or domain, which overrides the matching `RegisteredLimitV3`.
  terraform: openstack_identity_limit_v3
  id: <hex:32>
  import: The limit's id.
  like: identity.RegisteredLimitV3
  example: { serviceId: "@identity.ServiceV3", projectId: "@identity.Project", resourceName: "@identity.RegisteredLimitV3#resourceName", resourceLimit: 500 }
  rules:
    - exactlyOne: [projectId, domainId]
  properties:
    domainId: { description: "The domain that gets this quota, given instead of `projectId`.", idOf: [identity.Project] }
    projectId: { description: "The project that gets this quota, given instead of `domainId`.", idOf: [identity.Project] }
    resourceLimit: { description: "How much of the resource may be used, or -1 for no limit.", min: -1 }

identity.getAuthScope:
  description: "Tells who the provider is signed in as: the user, project, roles and service catalog of its token."
  terraform: openstack_identity_auth_scope_v3
  example: { name: current }
  properties:
    domainId: The id of the domain that the token is scoped to. Empty for a project's token.
    domainName: The name of the domain that the token is scoped to. Empty for a project's token.
    id: The same text as was given in `name`.
    name: Any label you like. It becomes the result's `id` and selects nothing.
    projectDomainId: { description: The id of the domain that contains the current project., sample: default }
    projectDomainName: { description: The name of the domain that contains the current project., sample: Default }
    projectId: { description: The id of the project that the provider works in., idOf: [identity.Project] }
    projectName: The name of the project that the provider works in.
    roles: The roles that the token carries, including implied ones.
    roles.roleId: { description: "The role's id, as role assignments take it.", idOf: [identity.Role] }
    roles.roleName: { description: "The name that policies know the role by, such as `member`.", sample: member }
    serviceCatalogs: The services that the cloud advertises to this token.
    serviceCatalogs.endpoints: The service's URLs, one for each region and interface.
    serviceCatalogs.endpoints.id: The id under which Keystone keeps this endpoint.
    serviceCatalogs.endpoints.interface: { description: "Who the URL is meant for: `public`, `internal` or `admin`.", sample: public }
    serviceCatalogs.endpoints.region: { description: "The region that the endpoint serves, as older clients read it.", sample: RegionOne }
    serviceCatalogs.endpoints.regionId: { description: The id of the region that the endpoint serves., sample: RegionOne }
    serviceCatalogs.endpoints.url: { description: The base address for calls to the service., format: url }
    serviceCatalogs.id: The id under which Keystone keeps this service.
    serviceCatalogs.name: { description: "The service's code name, such as `nova`.", sample: nova }
    serviceCatalogs.type: { like: "identity.ServiceV3#type" }
    setTokenId: Also returns the token itself, in `tokenId`. Whoever sees it can act as you until it expires.
    tokenId: The provider's bearer token, for the `X-Auth-Token` header. Empty unless `setTokenId` is true.
    userDomainId: { description: The id of the domain that contains the signed-in user., sample: default }
    userDomainName: { description: The name of the domain that contains the signed-in user., sample: Default }
    userId: { description: The id of the account that the provider acts as., idOf: [identity.User] }
    userName: The login of the account that the provider acts as.
