import { check, type Problems } from "@keelson/utilities";
import { AclAuthMethod } from "../aclAuthMethod";
import { AclBindingRule } from "../aclBindingRule";
import { AclToken } from "../aclToken";

const ACL = "hashicorp/nomad, nomad/structs/acl.go";
const ASSERTION = "config.oidcClientAssertion";

export const loginChecks = [
  check({
    of: AclToken,
    rule: "nomad/token-grants",
    severity: "error",
    summary: "A client token has policies or roles, and a management token has neither.",
    fix: "Change the token's type, or its policies and roles.",
    source: `${ACL}, ACLToken.Validate`,
    find({ inputs: { type, policies = [], roles = [] } }) {
      const hasGrants = policies.length + roles.length > 0;
      if (type === "client") return !hasGrants && { path: "type", message: "A client token needs policies or roles." };
      return hasGrants && { path: "type", message: "A management token takes no policies or roles." };
    },
  }),
  check({
    of: AclBindingRule,
    rule: "nomad/binding-name",
    severity: "error",
    summary: "A binding rule names its role or policy, and for management rights names nothing.",
    fix: "Set or remove bindName.",
    source: "hashicorp/terraform-provider-nomad, nomad/resource_acl_binding_rule.go, validateNomadACLBindingRule",
    find: (node) =>
      (node.inputs.bindType === "management") === node.has("bindName") && {
        path: "bindType",
        message: `The type ${node.show("bindType")} ${node.has("bindName") ? "takes no" : "needs a"} bindName.`,
      },
  }),
  check({
    of: AclAuthMethod,
    rule: "nomad/oidc-config",
    severity: "error",
    summary: "An OIDC method has a discovery URL, and its client assertion has the key that it signs with.",
    fix: "Complete the method's config.",
    source: `${ACL}, ACLAuthMethodConfig.Validate and OIDCClientAssertion.Validate`,
    find(node) {
      if (node.inputs.type !== "OIDC") return undefined;
      const keySource = node.inputs.config.oidcClientAssertion?.keySource;
      const needs = (path: string): Problems => !node.has(path) && { path, message: "The method needs this." };
      return [
        needs("config.oidcDiscoveryUrl"),
        keySource === "client_secret" && needs("config.oidcClientSecret"),
        keySource === "private_key" && [
          needs(`${ASSERTION}.privateKey`),
          node.has(`${ASSERTION}.privateKey.keyId`) && {
            path: `${ASSERTION}.privateKey.keyId`,
            message: "Nomad takes a key id only with the header kid, which the plugin refuses.",
            fix: "Give pemCert or pemCertFile.",
          },
        ],
      ];
    },
  }),
];
