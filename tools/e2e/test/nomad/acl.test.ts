import { type AclRules, aclRules } from "@keelson/nomad/acl";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { registered } from "./jobs";
import { built, nomad, textOf } from "./support";

describe("ACL policies", () => {
  let count = 0;

  async function submit(rules: AclRules) {
    const Name = `policy-${++count}`;
    await nomad.call("POST", `acl/policy/${Name}`, { Name, Rules: await textOf(aclRules(rules)) });
    return nomad.call<any>("GET", `acl/policy/${Name}`);
  }

  /** Says whether a token that holds only these rules may make a request. */
  async function holderOf(rules: AclRules) {
    const { Name } = await submit(rules);
    const { SecretID } = await nomad.call<any>("POST", "acl/token", { Type: "client", Policies: [Name] });
    return async (method: string, route: string, body?: object) => {
      const response = await nomad.request(method, route, body, SecretID);
      const text = await response.text();
      if (!response.ok && !text.includes("Permission denied")) throw new Error(`${route}: ${response.status} ${text}`);
      return response.ok;
    };
  }

  test("namespace rules allow and deny as written", async () => {
    const may = await holderOf({
      namespaces: [
        { name: "default", policy: "read" },
        { name: "shop*", capabilities: ["submit-job"] },
        { name: "shop-eu", policy: "deny" },
      ],
    });
    const run = async (namespace: string) =>
      may("POST", `jobs?namespace=${namespace}`, {
        Job: await built({ ...registered[0]!, id: "by-token", namespace }),
      });
    expect(await may("GET", "jobs?namespace=default")).toBe(true);
    expect(await run("default")).toBe(false);
    expect(await run("shop")).toBe(true);
    expect(await may("GET", "job/by-token?namespace=shop")).toBe(false);
    expect(await run("shop-eu")).toBe(false);
    expect(await run("bank")).toBe(false);
    expect(await may("GET", "nodes")).toBe(false);
  });

  test("variable rules allow and deny as written", async () => {
    const variables = [
      { path: "app/*", capabilities: ["read", "write"] },
      { path: "app/private", capabilities: ["deny"] },
    ];
    const may = await holderOf({ namespaces: [{ name: "shop", variables }] });
    const write = (where: string) => may("PUT", `var/${where}`, { Items: { key: "value" } });
    expect(await write("app/web?namespace=shop")).toBe(true);
    expect(await may("GET", "var/app/web?namespace=shop")).toBe(true);
    expect(await may("DELETE", "var/app/web?namespace=shop")).toBe(false);
    expect(await write("app/private?namespace=shop")).toBe(false);
    expect(await write("other?namespace=shop")).toBe(false);
    expect(await write("app/web?namespace=bank")).toBe(false);
  });

  test("cluster rules allow and deny as written", async () => {
    const may = await holderOf({
      nodePools: [{ name: "gpu-*", policy: "read", capabilities: ["write"] }],
      node: { policy: "read" },
      agent: { policy: "deny" },
      operator: { policy: "read" },
      plugin: { policy: "list" },
      quota: { policy: "read" },
    });
    expect(await may("PUT", "node/pools", { Name: "gpu-a" })).toBe(true);
    expect(await may("DELETE", "node/pool/gpu-a")).toBe(false);
    expect(await may("PUT", "node/pools", { Name: "cpu-a" })).toBe(false);
    expect(await may("GET", "nodes")).toBe(true);
    expect(await may("GET", "agent/self")).toBe(false);
    expect(await may("GET", "operator/scheduler/configuration")).toBe(true);
    expect(await may("PUT", "operator/scheduler/configuration", {})).toBe(false);
    expect(await may("GET", "plugins?type=csi")).toBe(true);
  });

  test("host volume rules allow and deny as written", async () => {
    const may = await holderOf({
      namespaces: [{ name: "default", policy: "write" }],
      hostVolumes: [
        { name: "certs", policy: "read" },
        { name: "scratch-*", capabilities: ["mount-readwrite"] },
      ],
    });
    const mount = async (source: string, readOnly: boolean) => {
      const tasks = [{ name: "t", driver: "exec", config: { command: "/bin/true" } }] as const;
      const groups = [{ name: "g", volumes: [{ name: "v", type: "host", source, readOnly }], tasks }] as const;
      return may("POST", "jobs", { Job: await built({ id: "mounts", groups }) });
    };
    expect(await mount("certs", true)).toBe(true);
    expect(await mount("certs", false)).toBe(false);
    expect(await mount("scratch-1", false)).toBe(true);
    expect(await mount("other", true)).toBe(false);
  });

  test("a path comes back as it was written, whatever it holds, and adds no rule", async () => {
    const pieces = fc.constantFrom(
      '"',
      "\\",
      "$",
      "{",
      "}",
      "${",
      "%{",
      "\n",
      "\r",
      "\0",
      "#",
      "/*",
      "<<A\n",
      "\ue123",
      "\ufffd",
    );
    const awkward = fc.string({ unit: fc.oneof(pieces, fc.string({ unit: "binary", maxLength: 1 })) });
    const paths = [
      'a" { capabilities = ["write"] } path "b',
      "path",
      "capabilities",
      ...fc.sample(awkward, { seed: 1, numRuns: 300 }).map((text) => `a${text}`),
    ];
    const { RulesJSON } = await submit({
      namespaces: [{ name: "shop", variables: paths.map((path) => ({ path, capabilities: ["list"] })) }],
    });
    expect(RulesJSON.Namespaces).toHaveLength(1);
    expect(RulesJSON.Namespaces[0].Variables.Paths).toEqual(
      paths.map((PathSpec) => ({ PathSpec, Capabilities: ["list"] })),
    );
  });

  test("a name that is a word of the policy language is still only a name", async () => {
    const names = ["policy", "capabilities", "variables", "namespace", "node", "name"];
    const { RulesJSON } = await submit({ namespaces: names.map((name) => ({ name, policy: "deny" })) });
    expect(RulesJSON.Namespaces).toMatchObject(names.map((Name) => ({ Name, Policy: "deny", Variables: null })));
    expect(RulesJSON.Node).toBeNull();
  });

  test("a name with quotes is refused by Nomad as a name", async () => {
    const name = 'shop" { policy = "write" } namespace "bank';
    await expect(submit({ namespaces: [{ name, policy: "read" }] })).rejects.toThrow("Invalid namespace name");
  });
});
