// One file, because the server's ports are fixed.
import { readFileSync } from "node:fs";
import path from "node:path";
import { type AclRules, aclRules } from "@keelson/nomad/acl";
import { type Job, jobspec } from "@keelson/nomad/jobspec";
import type * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type NomadServer, startNomad } from "@keelson/harness";
import { parsedOnly, registered } from "./jobs";

let nomad: NomadServer;
beforeAll(async () => {
  nomad = await startNomad();
  for (const Name of ["shop", "shop-eu", "bank"]) await nomad.call("POST", `namespace/${Name}`, { Name });
});
afterAll(() => nomad?.stop());

const textOf = (output: pulumi.Output<string>): Promise<string> => (output as any).promise();
const built = async (job: Job) => JSON.parse(await textOf(jobspec(job).jobspec)).Job;
const parse = (JobHCL: string) => nomad.call<any>("POST", "jobs/parse", { JobHCL, Canonicalize: false });
const twinOf = (job: Job) => parse(readFileSync(path.join(__dirname, "hcl", `${job.id}.hcl`), "utf8"));

describe("jobs", () => {
  const STAMPS = /^(SubmitTime|(Create|Modify|JobModify)Index|Status)$/;
  const UUID = /^[\da-f]{8}-[\da-f-]{27}$/;

  /** The job as Nomad stores it, without what differs from one registration to the next. */
  async function register(...versions: any[]) {
    const route = `job/${versions[0].ID}?namespace=${versions[0].Namespace ?? "default"}`;
    await nomad.call("DELETE", `${route}&purge=true`);
    for (const Job of versions) await nomad.call("POST", route, { Job });
    const stored = JSON.stringify(await nomad.call("GET", route));
    return JSON.parse(stored, (key, value) =>
      STAMPS.test(key) || (key === "ID" && UUID.test(value)) ? undefined : value,
    );
  }

  test.each(registered)("$id registers as the same job as its HCL", async (job) => {
    const [ours, theirs] = [await built(job), await twinOf(job)];
    expect(await register(ours)).toEqual(await register(theirs));
    // Moving a job from HCL to the builder is, to Nomad, the same as submitting the HCL again.
    expect(await register(theirs, ours)).toEqual(await register(theirs, theirs));
  });

  /** Go writes every field, and reads a missing one as null or as its zero value. */
  const withoutZeros = (job: object) => JSON.parse(JSON.stringify(job), (_key, value) => value || undefined);

  test.each(parsedOnly)("$id is what Nomad parses from its HCL", async (job) => {
    expect(withoutZeros({ Name: job.id, ...(await built(job)) })).toEqual(withoutZeros(await twinOf(job)));
  });

  test("durations mean what they mean in HCL", async () => {
    const amount = fc.stringMatching(/^(\d{1,3}|\d{1,2}\.\d{0,3}|\.\d{1,3})$/);
    const term = fc.tuple(amount, fc.constantFrom("ns", "us", "\u00b5s", "\u03bcs", "ms", "s", "m", "h"));
    const terms = fc.array(term, { minLength: 1, maxLength: 2 });
    const written = fc
      .sample(fc.tuple(fc.constantFrom("", "+", "-"), terms), { seed: 1, numRuns: 300 })
      .map((parts) => parts.flat(2).join(""));
    const ours = await built({ id: "j", groups: written.map((shutdownDelay) => ({ name: "g", shutdownDelay })) });
    const theirs = await parse(
      `job "j" {\n${written.map((each) => `group "g" { shutdown_delay = "${each}" }\n`).join("")}}`,
    );
    const delays = (job: any) =>
      job.TaskGroups.map((group: any, index: number) => [written[index], group.ShutdownDelay]);
    expect(delays(ours)).toEqual(delays(theirs));
  });
});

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
