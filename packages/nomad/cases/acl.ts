import * as nomad from "@keelson/nomad";
import { aclRules } from "@keelson/nomad/acl";
import { sso } from "./support";

export default {
  "nomad/acl-word"(mistake: boolean) {
    new nomad.AclPolicy("read", {
      rulesHcl: `namespace "default" { capabilities = ["${mistake ? "read-jobs" : "read-job"}"] }`,
    });
  },
  "nomad/acl-word: a policy in JSON"(mistake: boolean) {
    new nomad.AclPolicy("read", {
      rulesHcl: JSON.stringify({ namespace: { policy: { policy: mistake ? "list" : "read" } } }),
    });
  },
  "nomad/acl-word: a variable's capability"(mistake: boolean) {
    const path = `path "app/*" { capabilities = ["${mistake ? "delete" : "destroy"}"] }`;
    new nomad.AclPolicy("clean", { rulesHcl: `namespace "default" { variables { ${path} } }` });
  },
  "nomad/acl-name"(mistake: boolean) {
    new nomad.AclPolicy("mount", {
      rulesHcl: aclRules({ hostVolumes: [{ name: mistake ? "pg_data" : "pg*data", policy: "write" }] }),
    });
  },
  "nomad/acl-name: a node pool"(mistake: boolean) {
    new nomad.AclPolicy("pools", {
      rulesHcl: JSON.stringify({ node_pool: { [mistake ? "gpu.large" : "gpu_large"]: { policy: "read" } } }),
    });
  },
  "nomad/acl-without-effect"(mistake: boolean) {
    new nomad.AclPolicy("read", {
      rulesHcl: `agent { policy = "read" }\n${mistake ? "nodes" : "node"} { policy = "read" }`,
    });
  },
  "nomad/acl-without-effect: a path"(mistake: boolean) {
    const variables = [{ path: mistake ? "/app/*" : "app/*", capabilities: ["read"] }];
    new nomad.AclPolicy("read", { rulesHcl: aclRules({ namespaces: [{ name: "default", variables }] }) });
  },
  "nomad/token-grants"(mistake: boolean) {
    new nomad.AclToken("ci", { type: "client", policies: mistake ? [] : ["deploy"] });
  },
  "nomad/token-grants: a management token"(mistake: boolean) {
    new nomad.AclToken("ci", { type: mistake ? "management" : "client", policies: ["deploy"] });
  },
  "nomad/duration"(mistake: boolean) {
    new nomad.AclAuthMethod("sso", { ...sso, maxTokenTtl: mistake ? "1d" : "24h" });
  },
  "nomad/duration-spelling"(mistake: boolean) {
    new nomad.AclToken("ci", { type: "management", expirationTtl: mistake ? "1h" : "1h0m0s" });
  },
  "nomad/token-lifetime"(mistake: boolean) {
    new nomad.AclToken("ci", { type: "management", expirationTtl: mistake ? "720h0m0s" : "24h0m0s" });
  },
  "nomad/binding-name"(mistake: boolean) {
    const method = new nomad.AclAuthMethod("sso", sso);
    new nomad.AclBindingRule("all", {
      authMethod: method.name,
      bindType: "policy",
      bindName: mistake ? undefined : "read",
    });
  },
  "nomad/oidc-config"(mistake: boolean) {
    const oidcClientAssertion = { keySource: mistake ? "private_key" : "nomad" };
    new nomad.AclAuthMethod("sso", { ...sso, config: { ...sso.config, oidcClientAssertion } });
  },
  "nomad/second-default-auth-method"(mistake: boolean) {
    new nomad.AclAuthMethod("staff", { ...sso, default: true });
    new nomad.AclAuthMethod("guests", { ...sso, default: mistake });
  },
};
