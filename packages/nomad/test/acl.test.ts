import { aclRules } from "@keelson/nomad/acl";
import * as pulumi from "@pulumi/pulumi";
import { expect, test } from "vitest";
import { valueOf } from "./outputs";

test("prints the rules as HCL", async () => {
  const variables = [{ path: "app/*", capabilities: ["read"] }];
  const rules = aclRules({
    sentinel: { policy: "read", capabilities: ["sentinel-submit"] },
    operator: { capabilities: ["snapshot-save"] },
    hostVolumes: [],
    namespaces: [
      { name: pulumi.output("web"), policy: "read", capabilities: ["submit-job", "a-newer-one"], variables },
      { name: "ops", policy: "deny", capabilities: [], variables: [] },
    ],
  });
  expect(await valueOf(rules)).toBe(`namespace "web" {
  policy = "read"
  capabilities = ["submit-job", "a-newer-one"]
  variables {
    path "app/*" {
      capabilities = ["read"]
    }
  }
}
namespace "ops" {
  policy = "deny"
}
operator {
  capabilities = ["snapshot-save"]
}
sentinel {
  policy = "read"
  capabilities = ["sentinel-submit"]
}
`);
});

test("escapes whatever could end a string or start an interpolation", async () => {
  const text = await valueOf(aclRules({ namespaces: [{ name: '"\\${\né😀' }] }));
  expect(text).toBe('namespace "\\u0022\\u005c\\u0024{\\u000a\\u00e9\\U0001f600" {\n}\n');
});

test("is secret when a value is", async () => {
  expect(await pulumi.isSecret(aclRules({ namespaces: [{ name: pulumi.secret("web") }] }))).toBe(true);
});

test.each([
  [{ namespace: [] }, "namespace is not a property. Did you mean namespaces?"],
  [{ namespaces: [{ name: "a", capabilities: ["read-jobs"] }] }, "Did you mean read-job?"],
  [{ namespaces: [{ policy: "read" }] }, "namespaces[0].name is missing."],
  [{ namespaces: [{ name: "a", variables: [{ path: "", capabilities: [] }] }] }, "variables[0].path is empty."],
  [{ node: { policy: "all" } }, "node.policy must be one of: read, write, deny."],
  [{ namespaces: [] }, "has no rules."],
])("refuses %j", (rules: any, message) => {
  expect(() => aclRules(rules)).toThrow(message);
});
