User:
  description: A local Rancher account. It cannot log in until a `GlobalRoleBinding` gives it at least `user-base`.
  terraform: rancher2_user
  id: [u-<chars:5>, u-<text>, user-<text>, m-<text>]
  import: The user's id, such as `u-abcde`.
  example: { username: deployer, name: Deployment account, password: "@secret" }
  properties:
    enabled: { description: False deactivates the account without deleting it., default: true }
    mustChangePassword: { description: Makes the user pick a new password on logging in., default: false }
    name: The display name, as opposed to the `username` typed at login.
    password: The login password, at least as long as the server's `password-min-length` setting asks.
    principalIds:
      description: The identities tied to the account, such as `local://u-abcde`, fit for a binding's `userPrincipalId`.
      sample: local://u-abcde
    username: The name typed at login, unique among local accounts.

getUser:
  description: Finds one Rancher user by login name, display name or both.
  like: User
  terraform: rancher2_user
  example: { username: admin }
  rules:
    - atLeastOne: [username, name]
  properties:
    enabled: False when the account has been deactivated.
    isExternal: With `name`, matches only accounts from an external login provider, which have no `username`. Defaults to false.
    mustChangePassword: True when the user has to pick a new password on logging in.

getPrincipal:
  description: Searches the login providers for a user or group, to get the principal id that role bindings take.
  terraform: rancher2_principal
  example: { name: platform-team, type: group, exactMatch: true }
  properties:
    exactMatch: Accepts only a result named exactly `name`. By default the first hit is taken, even a partial one.
    id:
      description: The principal id, such as `local://u-abcde` or `github_team://1234`.
      sample: local://u-abcde
    name: The user or group name to search for; in the result, the name that was found.
    type:
      description: Whether a user or a group is sought. Defaults to `user`.
      values: [user, group]
      ignoreCase: true

Token:
  description: An API token for the user that the provider is logged in as.
  terraform: rancher2_token
  id: "{name}"
  import: false
  example:
    description: Deployment pipeline
    ttl: 86400
  properties:
    accessKey:
      description: The part of `token` before the colon, which names it.
      notSecret: The token's name, useless without the secret half.
      sample: token-abcde
    clusterId:
      description: Limits the token to this cluster; without it the token works everywhere. For a `ClusterV2`, give its `clusterV1Id`.
      idOf: [ClusterV2#clusterV1Id, Cluster, ClusterSync]
    enabled:
      description: False once the token has been switched off in Rancher.
      sample: true
    expired:
      description: True once the token has outlived its `ttl`.
      sample: false
    name:
      description: The name that Rancher generated, such as `token-abcde`.
      sample: token-abcde
    renew: { description: Plans a replacement when a refresh finds the token expired or disabled., default: true }
    secretKey:
      description: The part of `token` after the colon, which proves it.
      sample: example
    token:
      description: The whole bearer token, as `<access key>:<secret key>`.
      sample: token-abcde:example
    ttl: Lifetime in seconds. The server's `auth-token-max-ttl-minutes` setting caps it, and applies when it is omitted.
    userId: { description: The user whose permissions the token carries., idOf: [User] }

CustomUserToken:
  description: An API token for another local user, obtained by logging in with that user's password. The user needs at least the `user-base` role.
  like: Token
  terraform: rancher2_custom_user_token
  id: "{name}"
  import: false
  example:
    username: "@User#username"
    password: "@secret"
    description: Deployment pipeline
    ttl: 86400
  properties:
    password: The login password of `username`, used to obtain the token.
    tempToken: { description: "A short-lived login token used to create the real one, normally empty afterwards.", sample: "" }
    tempTokenId:
      description: Names the short-lived login token, and is normally empty afterwards.
      notSecret: The name of a token.
      sample: ""
    username:
      description: The login name of the local user who will own the token.
      idOf: [User#username, Bootstrap#user]
    renew: { default: true }
    ttl: { default: 0 }

GlobalRole:
  description: A set of permissions on the Rancher server as a whole, granted with a `GlobalRoleBinding`.
  terraform: rancher2_global_role
  id: [gr-<chars:5>, <text>]
  import: The role's id, such as `gr-abcde`.
  example:
    name: catalog-reader
    rules:
      - apiGroups: [catalog.cattle.io]
        resources: [clusterrepos]
        verbs: [get, list, watch]
  properties:
    builtin: True for a role that ships with Rancher.
    inheritedClusterRoles:
      description: Ids of cluster role templates that holders get on all downstream clusters, but not on `local`.
      idOf: [RoleTemplate]
    name: The role's display name. Bindings refer to its id instead.
    newUserDefault: { description: Grants the role automatically to each user created from now on., default: false }
    rules: What the role permits, as Kubernetes RBAC rules.
    rules.apiGroups: The API groups of `resources`. An empty string is the core group, and `*` is all of them.
    rules.nonResourceUrls: Paths outside the resource API, such as `/healthz`, that the rule covers.
    rules.resourceNames: Narrows the rule to objects with these names. Without any, it covers all.
    rules.resources: The kinds covered, by lower-case plural such as `pods`, or `*` for all.
    rules.verbs:
      description: The actions permitted on what the rule covers; `*` permits all.
      values: [get, list, watch, create, update, patch, delete, deletecollection, view, own, use, bind, escalate, impersonate, manage-namespaces, updatepsa, "*"]
      ignoreCase: true
    uuid:
      description: The Kubernetes UID of the role's object.
      format: uuid

getGlobalRole:
  description: Finds one server-wide role by its display name.
  like: GlobalRole
  terraform: rancher2_global_role
  example: { name: catalog-reader }

GlobalRoleBinding:
  description: Grants a server-wide role to one user or one group.
  terraform: rancher2_global_role_binding
  id: "{name}"
  import: The binding's id, such as `grb-abcde`.
  example: { globalRoleId: user-base, userId: "@User" }
  rules:
    - exactlyOne: [userId, groupPrincipalId]
  properties:
    globalRoleId:
      description: "The role granted: a `GlobalRole`'s id, or a built-in one such as `admin`, `user` or `user-base`."
      idOf: [GlobalRole]
    groupPrincipalId:
      description: The group that gets the role, as the login provider's principal id, such as `github_team://1234`.
      pattern: ^[A-Za-z0-9_]+://
    name: The Kubernetes name of the binding object.
    userId:
      description: The Rancher user who gets the role, by id, such as `u-abcde`.
      idOf: [User, Bootstrap]

getGlobalRoleBinding:
  description: Finds one grant of a server-wide role by its name, and optionally its role.
  like: GlobalRoleBinding
  terraform: rancher2_global_role_binding
  example: { name: deployer-login }

RoleTemplate:
  description: A set of permissions that can be granted on clusters or on projects.
  terraform: rancher2_role_template
  id: [rt-<chars:5>, <text>]
  import: The template's id, such as `rt-abcde`.
  example:
    name: pod-reader
    context: project
    rules:
      - apiGroups: [""]
        resources: [pods]
        verbs: [get, list, watch]
  properties:
    administrative: { description: Marks a cluster role as one that administers the cluster. Not allowed on project roles., default: false }
    builtin: True for a template that ships with Rancher.
    context:
      description: Whether the role is granted on clusters or on projects.
      values: [cluster, project]
      ignoreCase: true
      default: cluster
    defaultRole: { description: "Grants the role to whoever creates a cluster or a project, according to `context`.", default: false }
    external: { description: Takes the permissions from a ClusterRole of the same name that is managed outside Rancher., default: false }
    externalRules:
      description: The permissions that Rancher assumes an `external` role has when it checks for escalation. Needed where no backing ClusterRole exists.
      like: GlobalRole#rules
    hidden: { description: Keeps the role out of the lists in Rancher's UI., default: false }
    locked: { description: "Forbids new bindings to the role, while existing ones keep working.", default: false }
    name: The role's display name. Bindings refer to its id instead.
    roleTemplateIds:
      description: Other templates whose permissions this one includes. They may not form a circle.
      idOf: [RoleTemplate]
    rules: { like: GlobalRole#rules }

getRoleTemplate:
  description: Finds one cluster or project role by its display name.
  like: RoleTemplate
  terraform: rancher2_role_template
  example: { name: Project Member, context: project }
  properties:
    context: Whether the role is granted on clusters or on projects. Give it to tell apart two roles of one name.

ClusterRoleTemplateBinding:
  description: Makes a user or a group a member of a cluster, with one role.
  terraform: rancher2_cluster_role_template_binding
  id: "{clusterId}:{name}"
  import: The binding's id, as `<cluster id>:<name>`.
  example: { clusterId: "@ClusterV2#clusterV1Id", roleTemplateId: cluster-member, userId: "@User" }
  rules:
    - atLeastOne: [userId, userPrincipalId, groupId, groupPrincipalId]
    - conflicts: [userId, groupId]
    - conflicts: [userId, groupPrincipalId]
    - conflicts: [userPrincipalId, groupId]
    - conflicts: [userPrincipalId, groupPrincipalId]
  properties:
    groupId: The group that gets the role, by its Rancher id. Groups of a login provider take `groupPrincipalId`.
    groupPrincipalId: { like: GlobalRoleBinding#groupPrincipalId }
    name: { like: GlobalRoleBinding#name }
    roleTemplateId:
      description: "The role granted: an unlocked template of context `cluster`, such as `cluster-owner` or `cluster-member`."
      idOf: [RoleTemplate]
    userId: { like: GlobalRoleBinding#userId }
    userPrincipalId:
      description: The user who gets the role, as a principal id such as `github_user://1234`. Works before their first login.
      pattern: ^[A-Za-z0-9_]+://
      idOf: ["User#principalIds"]

getClusterRoleTemplateBinding:
  description: Finds one membership of a cluster by the binding's name.
  like: ClusterRoleTemplateBinding
  terraform: rancher2_cluster_role_template_binding
  example: { clusterId: "@getCluster", name: deployer-member }

ProjectRoleTemplateBinding:
  description: Makes a user or a group a member of a project, with one role.
  like: ClusterRoleTemplateBinding
  terraform: rancher2_project_role_template_binding
  id: ["p-<chars:5>:{name}", "<text>:{name}"]
  import: "The binding's id as Rancher's API lists it: its namespace and name, joined by a colon."
  example: { projectId: "@Project", roleTemplateId: project-member, userId: "@User" }
  properties:
    roleTemplateId: "The role granted: an unlocked template of context `project`, such as `project-owner`, `project-member` or `read-only`."

getProjectRoleTemplateBinding:
  description: Finds one membership of a project by the binding's name.
  like: ProjectRoleTemplateBinding
  terraform: rancher2_project_role_template_binding
  example: { projectId: "@getProject", name: deployer-member }

PodSecurityAdmissionConfigurationTemplate:
  description: Pod Security Admission levels and exemptions, which clusters adopt by name.
  terraform: rancher2_pod_security_admission_configuration_template
  id: "{name}"
  import: The template's name, which is also its id.
  example:
    name: baseline
    defaults: { enforce: baseline, warn: restricted }
    exemptions: { namespaces: [kube-system, cattle-system] }
  properties:
    defaults: The levels for namespaces that set none through their own `pod-security.kubernetes.io` labels.
    defaults.audit:
      description: Pods that break this level are admitted, but noted in the audit log.
      values: [privileged, baseline, restricted]
      ignoreCase: true
      default: privileged
    defaults.auditVersion:
      description: The Kubernetes minor version, such as `v1.31`, whose definition of the `audit` level applies.
      pattern: ^(latest|v1\.\d+)$
      default: latest
    defaults.enforce:
      description: Pods that break this level are refused. `privileged` allows everything.
      values: [privileged, baseline, restricted]
      ignoreCase: true
      default: privileged
    defaults.enforceVersion:
      description: The Kubernetes minor version, such as `v1.31`, whose definition of the `enforce` level applies.
      pattern: ^(latest|v1\.\d+)$
      default: latest
    defaults.warn:
      description: Pods that break this level are admitted with a warning to the client.
      values: [privileged, baseline, restricted]
      ignoreCase: true
      default: privileged
    defaults.warnVersion:
      description: The Kubernetes minor version, such as `v1.31`, whose definition of the `warn` level applies.
      pattern: ^(latest|v1\.\d+)$
      default: latest
    exemptions: Requests that bypass all three kinds of check.
    exemptions.namespaces:
      description: Namespaces whose pods go unchecked. Under `restricted`, Rancher's own namespaces belong here.
      idOf: [Namespace#name, Namespace]
    exemptions.runtimeClasses: Pods that run with one of these RuntimeClasses go unchecked.
    exemptions.usernames: Kubernetes users whose own requests go unchecked.
    name:
      description: What clusters put in `defaultPodSecurityAdmissionConfigurationTemplateName` to adopt the template.
      maxLength: 253
      pattern: ^[a-z0-9]([-.a-z0-9]*[a-z0-9])?$

getPodSecurityAdmissionConfigurationTemplate:
  description: Reads the levels and exemptions of a Pod Security Admission template.
  like: PodSecurityAdmissionConfigurationTemplate
  terraform: rancher2_pod_security_admission_configuration_template
  example: { name: rancher-restricted }
