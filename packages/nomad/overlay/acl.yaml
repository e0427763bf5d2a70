AclPolicy:
  description: A named set of permissions for tokens, roles or workloads. Write its rules with `aclRules()` of `@keelson/nomad/acl`.
  import: The policy's name.
  terraform: nomad_acl_policy
  id: "{name}"
  example:
    name: deployer
    description: Submits and reads jobs in the default namespace
    rulesHcl: |
      namespace "default" {
        capabilities = ["list-jobs", "read-job", "submit-job"]
      }
  properties:
    name:
      description: The name by which tokens and roles refer to the policy. One called `anonymous` governs requests without a token.
      pattern: ^[a-zA-Z0-9-]+$
      maxLength: 128
    rulesHcl:
      description: The permissions, in Nomad's policy language as HCL or JSON. `aclRules()` of `@keelson/nomad/acl` builds them from typed values.
    jobAcl:
      description: Grants the policy to the workload identities of a namespace, job, group or task, so that they need no ACL token.
      rules:
        - requires: [ group, jobId ]
        - requires: [ task, jobId, group ]
    jobAcl.namespace:
      description: The namespace whose workloads get the policy.
      idOf: [ Namespace, Namespace#name ]
      default: default
    jobAcl.jobId:
      description: Narrows the grant to one job. Without it, every workload of the namespace gets the policy.
      idOf: [ Job, Job#name ]
    jobAcl.group: Narrows the grant to the job's task group of this name.
    jobAcl.task: Narrows the grant to the group's task of this name.

getAclPolicy:
  description: Reads one ACL policy, with its rules, by name.
  terraform: nomad_acl_policy
  finds: AclPolicy
  example: { name: "@AclPolicy#name" }
  properties:
    name: { description: The exact name of the policy to read., idOf: [ AclPolicy, AclPolicy#name ] }
    rules:
      description: The policy's permissions, in the HCL or JSON in which they were submitted.
      sample: namespace "default" { policy = "read" }

getAclPolicies:
  description: Lists ACL policies by name and description, without their rules.
  terraform: nomad_acl_policies
  example: { prefix: team- }
  properties:
    prefix: Keeps only the policies whose name starts with this text.
    policies: The matching policies. Use `getAclPolicy` to read the rules of one.
    policies.name: The name by which tokens and roles refer to the policy.

AclRole:
  description: A bundle of ACL policies. Tokens that hold the role follow later changes to the bundle.
  import: The role's UUID, not its name.
  terraform: nomad_acl_role
  id: <uuid>
  example: { name: developers, policies: [ { name: "@AclPolicy#name" } ] }
  properties:
    name:
      description: The role's unique name, which binding rules refer to. Tokens refer to its id.
      pattern: ^[a-zA-Z0-9-]+$
      maxLength: 128
    policies:
      description: The policies whose combined permissions the role grants.
      minItems: 1
      unordered: true
    policies.name: { description: The name of a policy that already exists., idOf: [ AclPolicy, AclPolicy#name ] }

getAclRole:
  description: Reads one ACL role, with its policies, by UUID.
  like: AclRole
  terraform: nomad_acl_role
  example: { id: "@AclRole" }
  properties:
    id: { description: "The UUID of the role to read, not its name.", idOf: [ AclRole ] }

getAclRoles:
  description: Lists ACL roles, with the policies that each bundles.
  terraform: nomad_acl_roles
  example: {}
  properties:
    prefix: Keeps only the roles whose UUID, not name, starts with this text.
    aclRoles: { description: The matching roles that the provider's token may see., like: AclRole }
    aclRoles.id: { description: "The role's UUID, by which tokens refer to it.", format: uuid }

AclToken:
  description: A credential for Nomad's API, with either full control or the permissions of its policies and roles.
  import: The token's accessor id.
  terraform: nomad_acl_token
  id: "{accessorId}"
  example: { name: ci, type: client, policies: [ "@AclPolicy#name" ] }
  properties:
    accessorId:
      description: The token's public UUID, which is also its `id`. It identifies the token but grants nothing.
      format: uuid
    createTime:
      description: When the token was issued, in the form `2026-01-01 00:00:00.123456789 +0000 UTC`, which is not RFC 3339.
      sample: 2026-01-01 00:00:00.123456789 +0000 UTC
    expirationTime: { description: "When the token stops working, or empty if it never expires.", format: timestamp }
    expirationTtl:
      description: How long the token lives, spelt as Go prints it, such as `1h0m0s`. Servers allow a minute to a day unless configured otherwise, and `0s` is for ever.
      default: 0s
    global:
      description: Whether the token works in every federated region, not only where it was issued.
      default: false
    name: { description: "A label that helps operators recognize the token, which need not be unique.", maxLength: 256 }
    policies:
      description: Names of the policies that the token holds. A `client` token needs these or `roles`; a `management` token takes neither.
      idOf: [ AclPolicy, AclPolicy#name ]
      unordered: true
    roles:
      description: Roles whose policies a `client` token holds in addition to `policies`.
      unordered: true
    roles.id: { description: "The role's UUID, not its name.", idOf: [ AclRole ] }
    roles.name: The role's name, which Nomad fills in from the id.
    secretId:
      description: The credential itself, which clients present as `NOMAD_TOKEN` or in the `X-Nomad-Token` header.
      deprecated: The plugin plans to drop it and has no replacement for Pulumi programs yet. Keep using it, or issue tokens at login with `AclAuthMethod`.
      format: uuid
    type:
      description: A `client` token has only what its policies and roles allow; a `management` token may do anything.
      values: [ client, management ]

getAclToken:
  description: Reads one ACL token, including its secret, by accessor id. A later plugin may drop this function.
  like: AclToken
  terraform: nomad_acl_token
  example: { accessorId: "@AclToken#accessorId" }
  properties:
    accessorId:
      description: The public UUID of the token to read, not its secret.
      format: false
      idOf: [ AclToken, AclToken#accessorId ]
    expirationTtl: The lifetime that the token was issued with, or `0s` if it has none.
    global: Whether the token works in every federated region, not only where it was issued.
    policies: Names of the policies that the token holds directly, leaving out those of its roles.

getAclTokens:
  description: Lists ACL tokens without their secrets.
  terraform: nomad_acl_tokens
  example: {}
  properties:
    prefix: Keeps only the tokens whose accessor id starts with this text.
    aclTokens:
      description: The matching tokens. Use `getAclToken` to read the secret of one.
      like: getAclToken
    aclTokens.accessorId:
      description: The token's public UUID, which identifies it but grants nothing.
      format: uuid
      idOf: false

SentinelPolicy:
  description: A Sentinel program that checks each submitted job, and can warn about it or reject it. Needs Nomad Enterprise.
  import: The policy's name.
  terraform: nomad_sentinel_policy
  id: "{name}"
  example:
    name: docker-only
    scope: submit-job
    enforcementLevel: soft-mandatory
    policy: |
      main = rule {
        all job.task_groups as group {
          all group.tasks as task { task.driver is "docker" }
        }
      }
  properties:
    name: The unique name under which Nomad stores the policy and reports its failures.
    description: { description: A note that tells operators what the policy enforces. }
    enforcementLevel:
      description: On failure, `advisory` warns, `soft-mandatory` rejects unless the job sets `policyOverride`, and `hard-mandatory` always rejects.
      values: [ advisory, soft-mandatory, hard-mandatory ]
    policy: The Sentinel source code, whose `main` rule must be true for a job to pass.
    scope:
      description: The operation that triggers the check. The plugin supports only job submission.
      values: [ submit-job ]
