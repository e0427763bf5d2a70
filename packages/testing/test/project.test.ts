import { rmSync } from "node:fs";
import path from "node:path";
import { ProjectError, run } from "@keelson/testing";
import { describe, expect, test } from "vitest";
import { project, PULUMI_YAML } from "./scratch";

const ESM = { "package.json": '{ "type": "module" }' };
const IMPORT = 'import * as nomad from "@keelson/nomad";';
const REQUIRE = 'const nomad = require("@keelson/nomad");';
const NAMESPACE = 'new nomad.Namespace("a", { name: "it" }).name';
const SHOW_CONFIG = { "index.js": 'exports.config = require("@pulumi/pulumi").runtime.allConfig();' };

const configOf = async (files, options?) =>
  (await run(project({ ...SHOW_CONFIG, ...files }), options)).outputs.config as any;

describe("programs", () => {
  test.each(
    Object.entries({
      TypeScript: { "index.ts": `${IMPORT} export const name: unknown = ${NAMESPACE};` },
      CommonJS: { "index.js": `${REQUIRE} exports.name = ${NAMESPACE};` },
      "an exported function": { "index.ts": `${IMPORT} export = async () => ({ name: ${NAMESPACE} });` },
      "ESM with top-level await": { ...ESM, "index.js": `${IMPORT} await 0; export const name = ${NAMESPACE};` },
      "ESM TypeScript with a default export": {
        ...ESM,
        "index.ts": 'import { name } from "./lib/a.js"; export default async () => ({ name });',
        "lib/a.ts": `import { Namespace } from "@keelson/nomad"; const nomad = { Namespace }; export const name = ${NAMESPACE};`,
      },
      "CommonJS inside ESM": {
        ...ESM,
        "index.js": 'import a from "./a.cjs"; export const name = a.name;',
        "a.cjs": `${REQUIRE} require("fs"); exports.name = ${NAMESPACE};`,
      },
      "main in Pulumi.yaml": {
        "Pulumi.yaml": `${PULUMI_YAML}main: src/`,
        "src/index.mts": `${IMPORT} export const name = ${NAMESPACE};`,
      },
      "main in package.json, and a path alias": {
        "package.json": '{ "main": "app.ts" }',
        "tsconfig.json": '{ "compilerOptions": { "paths": { "@lib/*": ["./lib/*"] } } } // with a comment',
        "app.ts": 'export * from "@lib/a";',
        "lib/a.ts": `${IMPORT} export const name = ${NAMESPACE};`,
      },
    }),
  )("%s runs afresh each time", async (_kind, files) => {
    const folder = project(files);
    for (const stack of [await run(folder), await run(folder)]) {
      expect([stack.outputs, stack.resources.length]).toEqual([{ name: "it" }, 1]);
    }
  });

  test.each([
    [{}, '__dirname + "/a.txt"'],
    [ESM, 'new URL("a.txt", import.meta.url)'],
  ])(
    "files are found beside a module and in the working directory, and lines are the source's (%j)",
    async (kind, beside) => {
      const folder = project({
        ...kind,
        "index.ts": 'export * from "./lib/a.js";',
        "lib/a.ts": `${IMPORT} import { readFileSync } from "fs";
        interface Gone {}
        export const texts = [${beside}, "b.txt"].map((file) => readFileSync(file, "utf8"));
        new nomad.AclToken("t", { type: "admin" });`,
        "lib/a.txt": "A",
        "b.txt": "B",
      });
      const before = process.cwd();
      const stack = await run(folder, { allowFindings: true });
      expect([stack.outputs.texts, process.cwd()]).toEqual([["A", "B"], before]);
      expect(stack.findings[0].location).toEqual({ file: path.join(folder, "lib/a.ts"), line: 4 });
    },
  );

  test("a file needs no project around it", async () => {
    const folder = project({ "one.ts": `${IMPORT} export const name = ${NAMESPACE};` });
    rmSync(path.join(folder, "Pulumi.yaml"));
    expect((await run(path.join(folder, "one.ts"))).outputs).toEqual({ name: "it" });
    await expect(run(folder)).rejects.toThrow("There is no Pulumi.yaml");
  });
});

describe("config", () => {
  const STACK =
    "# Ü\nconfig:\n  shop:version: 1.10\n  zip: 007\n  nomad:config:region: eu\n  shop:on: true\n  shop:list: [1, ä]\n";
  const EXPECTED = {
    "shop:version": "1.10",
    "shop:zip": "007",
    "nomad:region": "eu",
    "shop:on": "true",
    "shop:list": '[1,"ä"]',
  };

  test.each([
    ["plain", STACK],
    ["with a BOM and CRLF", `\ufeff${STACK.replaceAll("\n", "\r\n")}`],
    ["as UTF-16", Buffer.from(`\ufeff${STACK}`, "utf16le")],
    ["with document marks", `---\n${STACK}...\n`],
  ])("a stack's file is read %s", async (_how, text) => {
    expect(await configOf({ "Pulumi.prod.yaml": text })).toEqual(EXPECTED);
  });

  test("options win over the stack, and the stack over the project", async () => {
    const files = {
      "Pulumi.yaml": `${PULUMI_YAML}stackConfigDir: stacks\nconfig:\n  a: 1\n  b: { default: 1 }\n  c: { value: 1 }\n  d: { type: string }`,
      "stacks/Pulumi.dev.yaml": "",
      "stacks/Pulumi.prod.yml": "base: &base { b: 2 }\nconfig:\n  <<: *base\n  c: 2",
    };
    expect(await configOf(files, { stack: "acme/shop/prod", config: { c: 3 } })).toEqual({
      "shop:a": "1",
      "shop:b": "2",
      "shop:c": "3",
    });
    expect(await configOf(files)).toEqual({ "shop:a": "1", "shop:b": "1", "shop:c": "1" });
  });

  test("encrypted values become secret placeholders, which no rule judges", async () => {
    const stack = await run(
      project({
        "Pulumi.dev.yaml":
          "config:\n  shop:type: { secure: v1:abc }\n  shop:db: { user: me, password: { secure: v1:def } }",
        "index.js": `${REQUIRE} const config = new (require("@pulumi/pulumi").Config)();
          new nomad.AclToken("t", { type: config.requireSecret("type") });
          exports.db = config.requireObject("db");
          exports.number = config.requireSecretNumber("type");`,
      }),
    );
    expect(stack.snapshot().outputs).toEqual({ db: { user: "me", password: "[secret]" }, number: "[secret]" });
  });
});

test.each([
  [{ "Pulumi.dev.yaml": 'config:\n  password: "hunter2' }, /Pulumi\.dev\.yaml:2 is not valid YAML: missing char\.$/],
  [{ "Pulumi.dev.yaml": "config:\n  a: 1\n  a: 2" }, /Pulumi\.dev\.yaml:3 is not valid YAML: duplicate key/],
  [{ "Pulumi.dev.yaml": "config: *nowhere" }, /alias/],
  [{ "Pulumi.dev.yaml": "config: [a]" }, /"config" in .* must hold keys/],
  [{ "Pulumi.dev.yaml": Buffer.alloc(11 * 2 ** 20, " ") }, /larger than 10 MB/],
  [{ "Pulumi.yaml": "" }, /has no "name"/],
  [{ "Pulumi.yaml": "name: a\nruntime: { name: python }" }, /has the runtime "python"/],
  [{ "Pulumi.yaml": `${PULUMI_YAML}main: gone` }, /no program at .*gone/],
  [{ "index.js": "\nconst = 1" }, /does not compile:\n {2}index\.js:2: /],
  [{ "index.js": 'require("./gone")' }, /Could not resolve "\.\/gone"/],
])("a broken project gets a message that names the cause (%#)", async (files, message) => {
  const error = await run(project({ "index.js": "", ...files })).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ProjectError);
  expect(error.message).toMatch(message);
});
