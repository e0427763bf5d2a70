/** Runs each project through @keelson/testing and through the real CLI, which must agree. */
import { run } from "@keelson/testing";
import { expect, test } from "vitest";
import { pinnedPlugin } from "@keelson/harness";
import { deployment } from "./support";

const HEAD = 'const pulumi = require("@pulumi/pulumi");\n';
const NOMAD = `${HEAD}const nomad = require("@keelson/nomad");\n`;
const SHOW_CONFIG = `${HEAD}exports.config = pulumi.runtime.allConfig();`;
const TYPESCRIPT = "name: program\nruntime: nodejs\n";
const ESM = '{ "type": "module" }';

const javascript = (rest = "", options = "") =>
  `name: program\nruntime: { name: nodejs, options: { typescript: false, ${options} } }\n${rest}`;
const declaring = (config, ofStack = "{}") => ({
  "Pulumi.yaml": javascript(`config: ${config}`),
  "Pulumi.dev.yaml": `config: ${ofStack}`,
  "index.js": SHOW_CONFIG,
});

const SCALARS =
  `2.50 3.0 -0.0 .5 +.5 5. 1e2 1E+21 1e-7 1e999 0755 -0755 089 0o17 0b101 -0b11 0xfF 0X1f +12 1_0.0_1 _1 1:30
  9007199254740993 18446744073709551615 18446744073709551616 -9223372036854775809 1.2.3 10.0.0.0/8 no Off FALSE tRue Null
  2031-7-4 2031-02-30 2031-07-04T05:06:07Z 2031-07-04t05:06:07.500+05:45 2031-07-04T05:06:07 a<b&c`
    .split(/\s+/)
    .concat("2031-07-04 5:06:07", '"2.50"', "!!str 2.50", "|\n    007", "");

const RUNS = {
  "values without quotes": {
    "Pulumi.dev.yaml": `config:\n${SCALARS.map((text, at) => `  v${at}: ${text}\n  l${at}:\n  - ${text}\n`).join("")}`,
    "index.js": SHOW_CONFIG,
  },
  "nested values, anchors and defaults": {
    "Pulumi.yaml": javascript(`config:
  size: { type: integer, default: 010 }
  ratio: { default: 2.50 }
  since: { value: 2031-07-04 }
  zones: [b, 1.50]
  sized: { type: integer }
  open: { type: boolean, default: "true" }
  db.port: "5432"
  db.user: app
  tags: { value: { z: 1, a: "<" } }
  nomad:region: eu
  program:own: 1`),
    "Pulumi.dev.yaml":
      "base: &base { sized: '7' }\nconfig:\n  <<: *base\n  db: { user: me }\n  old:config:key: { 2.50: a, b: { d: 1, c: ~ } }",
    "index.js": SHOW_CONFIG,
  },
  "a project in JSON, whose stack's YAML is not read": {
    "Pulumi.json": JSON.stringify({ name: "program", runtime: "nodejs", main: "src", stackConfigDir: "stacks" }),
    "stacks/Pulumi.dev.json": '{ "config": { "program:a": 2.50, "program:b": { "y": [true], "x": null } } }',
    "stacks/Pulumi.dev.yaml": "config: { c: 1 }",
    "src/index.js": `${SHOW_CONFIG} exports.places = [process.cwd(), pulumi.runtime.getRootDirectory()];`,
  },
  "the compiler's settings and the order of imports": {
    "Pulumi.yaml":
      "name: program\nruntime: { name: nodejs, options: { tsconfig: other.json, nodeargs: \"-r './a b.js'\" } }",
    "other.json": '{ "compilerOptions": { "target": "es2022", "useDefineForClassFields": true } }',
    "a b.js": 'globalThis.order = ["preloaded"];',
    "package.json": '{ "main": "app.ts" }',
    "app.ts": `(globalThis as any).order.push("app");
      import "./part";
      class Base { size = 1; }
      class Small extends Base { size!: number; }
      export const seen = [(globalThis as any).order, new Small().size ?? "reset", require("./" + "twin").from];`,
    "part.ts": '(globalThis as any).order.push("part");',
    "twin.ts": 'export const from = "ts";',
    "twin.js": 'exports.from = "js";',
  },
  "a default export in CommonJS, which is not called": {
    "Pulumi.yaml": TYPESCRIPT,
    "index.ts": `${HEAD}export default () => ({ made: new pulumi.ComponentResource("a:b:Part", "part").urn });`,
  },
  "a default export in ESM, which is": {
    "package.json": ESM,
    "index.js": `import * as pulumi from "@pulumi/pulumi";
      export default async () => ({ made: new pulumi.ComponentResource("a:b:Part", "part").urn, dry: pulumi.runtime.isDryRun() });`,
  },
  "inherited options and transforms": {
    "Pulumi.dev.yaml": "config:\n  pulumi:disable-default-providers: [openstack]",
    "index.js": `${NOMAD}
      const part = (name, options) => new pulumi.ComponentResource("a:b:Part", name, {}, options);
      const space = (name, options) => new nomad.Namespace(name, { name }, options);
      const first = space("first");
      const top = part("top", { retainOnDelete: true, protect: true, deletedWith: first });
      space("heir", { parent: part("middle", { parent: top }), dependsOn: first });
      space("own", { parent: top, retainOnDelete: false, protect: false });
      const keep = ({ props, opts }) => ({ props: { ...props, description: "kept" }, opts: { ...opts, retainOnDelete: true } });
      exports.description = space("changed", { parent: part("keeper", { transforms: [keep] }) }).description;
      exports.hidden = pulumi.secret({ a: 1 });`,
  },
};

/** Each has what the CLI says, and what we say. */
const FAILS = {
  "a required key": [declaring("{ size: { type: integer } }"), "missing configuration", "missing configuration"],
  "a wrong type": [
    declaring("{ ports: { type: array, items: { type: string } } }", "{ ports: [80] }"),
    "type 'array<string>'",
    "type array<string>",
  ],
  "a secret's default": [declaring("{ key: { type: string, secret: true, default: a } }"), "encrypted", "encrypted"],
  "a bare fraction in the project": [declaring("{ ratio: 1.5 }"), "config/ratio", "needs quotes"],
  "a bare object in the project": [declaring("{ db: { port: 1 } }"), "'port' not allowed", 'the field "port"'],
  "a disabled default provider": [
    {
      "Pulumi.dev.yaml": 'config:\n  pulumi:disable-default-providers: ["*"]',
      "index.js": `${NOMAD}new nomad.Namespace("a");`,
    },
    "Default provider for 'nomad' disabled",
    "default provider of nomad is disabled",
  ],
  "an exit code": [{ "index.js": "process.exitCode = 4;" }, "code:? 4", "code 4"],
  "an import in a .js file that is not ESM": [
    { "index.js": 'import "node:fs"; require("fs");' },
    "import statement|not defined",
    "import statement|not defined",
  ],
} as const;

/** The files come after `stack init`, which would refuse some and rewrite others. */
async function prepare(files) {
  const stack = await deployment({ plugins: [["nomad", pinnedPlugin("nomad").version]] });
  stack.write({ "package.json": "{}", ...files });
  return stack;
}

const isOwn = ({ type }) => !/^pulumi:(pulumi|providers):/.test(type);
const byUrn = (resources) =>
  Object.fromEntries(resources.filter(isOwn).map(({ urn, ...rest }) => [urn, optionsOf(rest)]));
const optionsOf = ({ protect = false, retainOnDelete = false, deletedWith, dependencies = [] }: any) => ({
  protect,
  retainOnDelete,
  deletedWith,
  dependencies,
});

test.each(Object.entries(RUNS))("%s", async (_name, files) => {
  const real = await prepare(files);
  const ours = await run(real.folder, { stack: "dev", allowFindings: true });
  // The CLI keeps its choice of stack by the path of the project's file.
  await real.pulumi("stack", "select", "dev");
  await real.up();

  const outputs = Object.entries(ours.outputs).map(([key, value]) => [
    key,
    { value, secret: ours.secretOutputs.includes(key) },
  ]);
  expect(outputs).not.toEqual([]);
  expect(Object.fromEntries(outputs)).toEqual(await real.outputs());
  expect(byUrn(ours.snapshot().resources)).toEqual(byUrn(real.state()));
});

test.each(Object.entries(FAILS))("%s fails both", async (_name, [files, theirs, ours]) => {
  const real = await prepare(files);
  await expect(run(real.folder, { stack: "dev" })).rejects.toThrow(new RegExp(ours));
  await expect(real.up()).rejects.toThrow(new RegExp(theirs));
});

test("only we fail a program that logs an error or never finishes", async () => {
  for (const [program, message] of [
    [`${HEAD}pulumi.log.error("too big");`, "too big"],
    ["exports.a = new Promise(() => {});", "cannot finish"],
  ]) {
    const real = await prepare({ "index.js": program });
    await expect(run(real.folder)).rejects.toThrow(message);
    await expect(real.up()).resolves.toBeDefined();
  }
});
