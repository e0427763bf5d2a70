/** The engine suite holds the same reading of project files against the real CLI. */
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { configOf } from "../src/project/config";
import { ProjectError } from "../src/project/files";
import { readProject } from "../src/project/project";

const PULUMI_YAML = "name: shop\nruntime: nodejs\n";

function project(files) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "keelson-files-")));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries<string>({ "Pulumi.yaml": PULUMI_YAML, ...files })) {
    fs.mkdirSync(path.join(root, path.dirname(name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  return root;
}

function read(files, options: any = {}) {
  return configOf({ project: "shop", ...options }, readProject(project(files), options.stack));
}

const declaring = (config, ofStack = "{}") => ({
  "Pulumi.yaml": `${PULUMI_YAML}config: ${config}`,
  "Pulumi.dev.yaml": `config: ${ofStack}`,
});

describe("config", () => {
  const STACK = '# Ü\nconfig:\n  version: "1.10"\n  nomad:config:region: eu\n  shop:on: true\n  shop:list: [1, ä]\n';

  test.each([
    ["plain", STACK],
    ["with a BOM and CRLF", `\ufeff${STACK.replaceAll("\n", "\r\n")}`],
    ["as UTF-16", Buffer.from(`\ufeff${STACK}`, "utf16le")],
    ["with document marks", `---\n${STACK}...\n`],
  ])("a stack's file is read %s", (_how, text) => {
    expect(read({ "Pulumi.prod.yaml": text })).toMatchObject({
      values: { "shop:version": "1.10", "nomad:region": "eu", "shop:on": "true", "shop:list": '[1,"ä"]' },
      altered: [],
    });
  });

  test("a value that Pulumi changes is noted with its line, unless an option replaces it", () => {
    const files = { "Pulumi.dev.yaml": "config:\n  a: 1.30\n  b:\n    mode: 0644\n  c: 007\n  d: 1.5\n  e: True" };
    const { values, altered, locations } = read(files, { config: { c: "007" } });
    expect(locations["shop:b"].line).toBe(3);
    expect(Object.values(values)).toEqual(["1.3", '{"mode":420}', "007", "1.5", "true"]);
    expect(altered).toMatchObject([
      { key: "shop:a", written: "1.30", read: "1.3", location: { line: 2 } },
      { key: "shop:b", written: "0644", read: "420", location: { line: 4 } },
    ]);
  });

  test("options win over the stack, and the stack over the project", () => {
    const files = {
      "Pulumi.yaml": `${PULUMI_YAML}stackConfigDir: stacks\nconfig:\n  a: 1\n  b: { default: 1 }\n  c: { value: 1 }`,
      "stacks/Pulumi.dev.yaml": "",
      "stacks/Pulumi.prod.yaml": "base: &base { b: 2 }\nconfig:\n  <<: *base\n  c: 2",
    };
    const prod = read(files, { stack: "acme/shop/prod", config: { c: 3 } });
    expect(prod.values).toEqual({ "shop:a": "1", "shop:b": "2", "shop:c": "3" });
    expect(read(files).values).toEqual({ "shop:a": "1", "shop:b": "1", "shop:c": "1" });
  });

  test("an option meets a declaration, and is secret if that says so", () => {
    const files = declaring(
      "{ key: { type: string, secret: true }, zones: { type: array, items: { type: integer } } }",
    );
    expect(read(files, { config: { key: "k", zones: "[1]" } }).secretKeys).toEqual(["shop:key"]);
    expect(() => read(files, { config: { key: "k", zones: ["a"] } })).toThrow("must be of type array<integer>");
  });

  test("a required key may come from an environment", () => {
    const files = { ...declaring("{ key: { type: string } }"), "Pulumi.dev.yaml": "environment: [shared]" };
    expect(read(files).values).toEqual({});
  });

  test("an encrypted value becomes a secret placeholder of its declared type", () => {
    const { values, secretKeys, placeholders } = read(
      declaring(
        "{ n: { type: integer, secret: true }, b: { type: boolean } }",
        "{ n: { secure: x }, b: { secure: x }, db: { user: me, password: { secure: x } } }",
      ),
    );
    expect(placeholders.join()).toMatch(/^\d{8},\d{8}$/);
    expect(Object.values(values)).toEqual([placeholders[0], "false", `{"password":"${placeholders[1]}","user":"me"}`]);
    expect(secretKeys).toEqual(["shop:n", "shop:b", "shop:db"]);
  });
});

test("the runtime's options and the entry point", () => {
  const folder = project({
    "Pulumi.yaml": `name: a\nmain: src/app.js\nruntime: { name: nodejs, options: { nodeargs: "-r 'a b'", tsconfig: t.json } }`,
    "src/app.js": "",
  });
  expect(readProject(folder)).toMatchObject({
    folder: path.join(folder, "src"),
    entry: path.join(folder, "src/app.js"),
    runtime: { typescript: true, tsconfig: "t.json", nodeargs: ["-r", "a b"] },
  });
});

test.each([
  [{ "Pulumi.dev.yaml": 'config:\n  password: "hunter2' }, /Pulumi\.dev\.yaml:2 is not valid YAML: missing char\.$/],
  [{ "Pulumi.dev.yaml": "config:\n  a: 1\n  a: 2" }, /Pulumi\.dev\.yaml:3 is not valid YAML: duplicate key/],
  [{ "Pulumi.dev.yaml": "config: *nowhere" }, /alias/],
  [{ "Pulumi.dev.yaml": "config: &a { a: *a }" }, /alias/],
  [{ "Pulumi.dev.yaml": "config: [a]" }, /"config" in .* must hold keys/],
  [{ "Pulumi.dev.yaml": "config: { a: .inf }" }, /Put \.inf in quotes/],
  [{ "Pulumi.dev.yaml": "config: { 'a:b:c': 1 }" }, /not of the form namespace:name/],
  [{ "Pulumi.dev.yaml": Buffer.alloc(11 * 2 ** 20, " ") }, /larger than 10 MB/],
  [{ "Pulumi.yaml": "" }, /has no "name"/],
  [{ "Pulumi.yaml": "name: a\nruntime: { name: python }" }, /has the runtime "python"/],
  [{ "Pulumi.yaml": "name: a\nruntime: { name: nodejs, options: { typescript: no } }" }, /must be true or false/],
  [{ "Pulumi.yaml": `${PULUMI_YAML}main: gone` }, /no program at .*gone/],
  [declaring("{ a: { type: string }, b: {} }"), /missing configuration .* "a", "b"/],
  [declaring("{ a: { type: integer } }", "{ a: 1.5 }"), /must be of type integer/],
  [declaring("{ a: { type: string, secret: true } }", "{ a: hunter2 }"), /must be encrypted/],
  [declaring("{ a: { port: 1 } }"), /Put an object under "value"/],
  [declaring("{ 'nomad:region': { default: eu } }"), /not in the project's namespace/],
])("a broken project gets a message that names the cause (%#)", (files, message) => {
  expect(() => read(files)).toThrow(ProjectError);
  expect(() => read(files)).toThrow(message);
});
