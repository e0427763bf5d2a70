import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { WORKSPACE_ROOT } from "@keelson/model";
import { getModuleFromPath } from "@pulumi/pulumi/runtime/closure/package";
import { expect, onTestFinished, test } from "vitest";
import { readManifest } from "../src/packages";
import { buildRootPackage } from "../src/pack/root-package";

test("a new provider can be imported from the root package, with no list to add it to", () => {
  const root = mkdtempSync(path.join(tmpdir(), "keelson-root-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    "package.json": readFileSync(path.join(WORKSPACE_ROOT, "package.json"), "utf8"),
    "packages/utilities/package.json": JSON.stringify({ name: "@keelson/utilities" }),
    "packages/utilities/dist/index.js": 'exports.origin = "utilities";',
    "packages/internal/package.json": JSON.stringify({ name: "@keelson/internal", private: true }),
    "packages/acme-dns/package.json": JSON.stringify({
      name: "@keelson/acme-dns",
      dependencies: { "@keelson/utilities": "^1.0.0" },
      pulumi: { name: "acme-dns" },
    }),
    "packages/acme-dns/dist/index.js": 'exports.zones = require("./zones"); exports.text = "@keelson/utilities";',
    "packages/acme-dns/dist/zones/index.js": 'exports.origin = require("@keelson/utilities").origin;',
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    writeFileSync(path.join(root, name), text);
  }

  buildRootPackage(root);

  const load = createRequire(path.join(root, "index.js"));
  expect(load("keelson/acme-dns")).toEqual({ zones: { origin: "utilities" }, text: "@keelson/utilities" });
  expect(load("keelson/acme-dns/zones")).toBe(load("keelson/acme-dns/zones/index.js"));
  expect(load("keelson")).toEqual({ acmeDns: load("keelson/acme-dns") });
  expect(() => load("keelson/internal")).toThrow("Cannot find module");

  // A serialized closure asks for a module in one of these two ways.
  const file = "keelson/dist/acme-dns/zones/index.js";
  for (const specifier of [file, getModuleFromPath(file, readManifest(root))]) {
    expect(load(specifier)).toBe(load("keelson/acme-dns/zones"));
  }
});
