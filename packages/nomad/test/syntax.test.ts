import { createRequire } from "node:module";
import { expect, test } from "vitest";

const require = createRequire(__filename);
const { summaryOf } = require("@keelson/nomad/jobs/jobspec");
const { comparisons } = require("@keelson/nomad/checks");
const { printDuration, printGoDuration } = require("@keelson/nomad/syntax/duration");
const { parseSize, printSize } = require("@keelson/nomad/syntax/size");

const HCL = `# job "commented" {
variable "team" { default = "shop" }
locals { pools = { a = "x" } }
job "web" {
  meta { namespace = "nested" }
  /* type = "batch" */
  group "g" {
    count = 3
    task "t" {
      driver = "exec" // }
      env { A = "\${lookup({ a = "}" }, "a")} $\${ \\" {" }
      template {
        data = <<-EOT
        } namespace = "text"
        EOT
      }
    }
  }
  namespace   = var.team
  node_pool   = local.pools["a"]
  datacenters = [
    "hel-1",
  ]
}`;

test.each([HCL, HCL.replaceAll("\n", "\r\n")])(
  "the outline of HCL has its constants, and nothing guessed: %#",
  (jobspec) => {
    expect(summaryOf({ jobspec })).toMatchObject({
      ID: "web",
      Type: "service",
      Namespace: "shop",
      NodePool: undefined,
      Datacenters: ["hel-1"],
      TaskGroups: [{ Name: "g", Count: 3, Tasks: [{ Name: "t", Driver: "exec" }] }],
    });
    expect(summaryOf({ jobspec, hcl2: { vars: { team: "bank" } } }).Namespace).toBe("bank");
    expect(summaryOf({ jobspec: jobspec.slice(0, -1) })).toBeUndefined();
  },
);

const json = (job: object) => ({
  json: true,
  jobspec: JSON.stringify({ ID: "web", TaskGroups: [{ Name: "g" }], ...job }),
});
const hcl = (body: string) => ({ jobspec: `job "web" {\n${body}\n}` });

test.each([
  ["same", json({}), json({ Type: "service", TaskGroups: [{ Count: 1, Name: "g" }] })],
  ["update", json({}), json({ Priority: 50 })],
  ["replace", json({}), json({ ID: "shop" })],
  ["update", json({}), { ...json({ ID: "shop" }), deregisterOnIdChange: false }],
  ["replace", json({}), { ...json({ Namespace: "shop" }), deregisterOnIdChange: false }],
  ["update", hcl(""), json({})],
  ["same", hcl("priority = 1"), hcl("  priority=1 # low\n")],
  ["replace", hcl(""), hcl('id = "shop"')],
  [undefined, hcl(""), hcl("namespace = local.team")],
])("a change of jobspec is %s: %#", (effect, before, after) => {
  expect(comparisons.find(({ input }: any) => input === "jobspec").effect(before, after)).toBe(effect);
});

test.each([
  [0, "0s", "0s"],
  [1500, "1.5us", "1.5µs"],
  [10e9, "10s", "10s"],
  [600e9, "10m", "10m0s"],
  [3600e9, "1h", "1h0m0s"],
  [3600.5e9, "1h0.5s", "1h0m0.5s"],
  [-5400e9, "-1h30m", "-1h30m0s"],
])("%d ns is %s, and to Go %s", (nanoseconds, short, go) => {
  expect([printDuration(nanoseconds), printGoDuration(nanoseconds)]).toEqual([short, go]);
});

test.each([
  ["10GiB", "10 GiB"],
  ["10 G", "9.3 GiB"],
  ["1,536ki", "1.5 MiB"],
  ["512", "512 B"],
])("the size %s is read back as %s", (written, printed) => {
  expect(printSize(parseSize(written))).toBe(printed);
});
