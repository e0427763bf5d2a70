import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import getReleasePlan from "@changesets/get-release-plan";
import { type Properties, schemaOf, scratch, type Sketch } from "@keelson/fixtures";
import { providerFolders, readJson } from "@keelson/model";
import { describe, expect, test } from "vitest";
import { upgrade } from "../src/upgrade/upgrade";
import { SERVER, standIn, workspace } from "./support/workspace";

const server = (fields: Properties): Sketch => ({ members: { Server: { fields } } });
const schemaFile = (sketch: Sketch) => scratch().write("schema.json", schemaOf(sketch));
const upgradeTo = (root: string, version: string, sketch: Sketch) =>
  upgrade(root, { provider: sketch.name ?? "acme", version, schemaFile: schemaFile(sketch) });

/** Every file and folder, with the text of each file. */
function treeOf(root: string) {
  const names = readdirSync(root, { recursive: true }) as string[];
  const contentOf = (file: string) => (statSync(file).isFile() ? readFileSync(file, "utf8") : "a folder");
  return Object.fromEntries(names.map((name) => [name, contentOf(path.join(root, name))]));
}

async function plannedVersions(root: string) {
  return (await getReleasePlan(root)).releases.map(({ name, newVersion }) => `${name}@${newVersion}`);
}

describe("an upgrade", () => {
  test("rewrites the spec, the code and the plugin version, and says what changed", async () => {
    const { root } = workspace();
    const { changeset } = upgradeTo(root, "v2.1.0", { members: { Disk: { fields: {} } } });
    const tree = treeOf(root);
    expect(
      Object.keys(tree)
        .filter((name) => /acme.*(server|disk)/.test(name))
        .sort(),
    ).toEqual(["packages/acme/spec/resources/disk.json", "packages/acme/src/generated/resources/disk.ts"]);
    expect(tree["packages/acme/src/generated/plugin.ts"]).toContain('version: "2.1.0"');
    expect(JSON.parse(tree["packages/acme/package.json"])).toMatchObject({
      version: "1.0.0",
      pulumi: { version: "2.1.0" },
    });
    expect(tree[changeset!.file]).toBe(
      [
        '---\n"@keelson/acme": major\n---',
        "Targets the acme plugin 2.1.0 instead of 2.0.0.",
        "**Breaks compilation**",
        "- `Server`: resource removed",
        "**New**",
        "- `Disk`: resource added\n",
      ].join("\n\n"),
    );
    expect(await plannedVersions(root)).toEqual(["@keelson/acme@2.0.0"]);
  });

  test.each([
    ["only the plugin's version", SERVER, "1.0.1"],
    ["a property", server({ size: {}, zone: {}, tier: {} }), "1.1.0"],
  ])("that brings %s is released as it should be", async (_, sketch, version) => {
    const { root } = workspace();
    upgradeTo(root, "3.0.0", sketch);
    expect(await plannedVersions(root)).toEqual([`@keelson/acme@${version}`]);
  });

  test("lists the overlay's missing and orphaned entries, and again when rerun", () => {
    const { root, write } = workspace();
    write("packages/acme/overlay/a.yaml", "Server: { properties: { size: How big., zone: Where. } }");
    for (let run = 0; run < 2; run++) {
      const { gaps } = upgradeTo(root, "2.1.0", server({ size: {}, tier: {} }));
      expect(gaps.filter(({ place }) => place.includes("#")).map(({ kind, place }) => `${kind} ${place}`)).toEqual([
        "missing Server#tier",
        "orphaned Server#zone",
      ]);
    }
  });

  test("changes nothing when rerun, and keeps a changeset that was edited", () => {
    const { root, write } = workspace();
    const { changeset } = upgradeTo(root, "2.1.0", server({}));
    write(changeset!.file, `${changeset!.text}\nSet a plan instead.\n`);
    const tree = treeOf(root);
    expect(upgradeTo(root, "2.1.0", server({}))).toMatchObject({ changedFiles: [], changeset: undefined });
    expect(treeOf(root)).toEqual(tree);
  });

  test("to a corrected schema of the same version keeps the first notes", () => {
    const { root } = workspace();
    upgradeTo(root, "2.1.0", server({ size: {} }));
    upgradeTo(root, "2.1.0", server({}));
    expect(readdirSync(path.join(root, ".changeset")).filter((name) => name.endsWith(".md"))).toHaveLength(2);
  });

  test("asks the Pulumi CLI for the schema, at the server that the plugin came from", () => {
    const { root } = workspace();
    const sketch = { ...SERVER, extra: { pluginDownloadURL: "github://example.test/acme" } };
    upgradeTo(root, "2.1.0", sketch);
    const expected = "package get-schema acme@2.2.0 --server=github://example.test/acme";
    standIn("pulumi", `[ "$*" = "${expected}" ] && cat "${schemaFile(sketch)}"`);
    upgrade(root, { provider: "acme", version: "2.2.0" });
    expect(readJson(path.join(root, "packages/acme/package.json"))).toMatchObject({
      pulumi: { version: "2.2.0", server: "github://example.test/acme" },
    });
  });
});

describe("a new provider", () => {
  const delta = { ...SERVER, name: "delta", extra: { displayName: "DeltaCloud" } };

  test("gets the present runtime, a lockfile entry and a first release", async () => {
    const { root, write } = workspace();
    const peerDependencies = { "@keelson/bolt": "^1.0.0" };
    write("packages/utilities/package.json", { name: "@keelson/utilities", version: "1.4.0", peerDependencies });
    const { gaps } = upgradeTo(root, "0.3.0", delta);
    const tree = treeOf(root);
    expect(JSON.parse(tree["packages/delta/package.json"])).toMatchObject({
      name: "@keelson/delta",
      version: "0.0.0",
      description: "A TypeScript SDK for Pulumi programs on DeltaCloud",
      keywords: ["pulumi", "delta"],
      dependencies: { "@keelson/utilities": "^1.4.0" },
      peerDependencies,
      pulumi: { resource: true, name: "delta", version: "0.3.0" },
    });
    expect(tree["packages/delta/tsconfig.json"]).toContain("tsconfig.base.json");
    expect(tree["packages/delta/src/generated/resources/server.ts"]).toContain("export class Server");
    expect(JSON.parse(tree["package-lock.json"]).packages).toHaveProperty(["packages/delta"]);
    expect(providerFolders(root)).toHaveLength(4);
    expect(gaps).toContainEqual({ kind: "missing", place: "Server", problem: "has no description" });
    expect(await plannedVersions(root)).toEqual(["@keelson/delta@0.1.0"]);

    upgradeTo(root, "0.3.0", delta);
    expect(treeOf(root)).toEqual(tree);
  });

  test("leaves no trace if npm fails", () => {
    const { root, write } = workspace();
    write("package-lock.json", {});
    const tree = treeOf(root);
    standIn("npm", "echo half > package-lock.json; echo no space left >&2; exit 1");
    expect(() => upgradeTo(root, "0.3.0", delta)).toThrow("no space left");
    expect(treeOf(root)).toEqual(tree);
  });
});

describe("the tree stays as it was after", () => {
  const refuses = (root: string, attempt: () => unknown, message: string | RegExp) => {
    const tree = treeOf(root);
    expect(attempt).toThrow(message);
    expect(treeOf(root)).toEqual(tree);
  };

  test.each<[string, string, Sketch, string | RegExp]>([
    ["acme", "2.1", SERVER, '"2.1" is not a version'],
    ["../acme", "2.1.0", SERVER, "is not a plugin name"],
    ["bolt", "2.1.0", SERVER, "is a schema of acme, not bolt"],
    ["acme", "2.1.0", { extra: { version: "2.2.0" } }, "is the schema of version 2.2.0, not 2.1.0"],
    ["acme", "2.1.0", server({ size: { const: "big" } }), /properties.size.*const/],
    ["utilities", "1.0.0", { name: "utilities" }, "is not a provider package"],
  ])("%s %s with a schema that does not fit (%#)", (provider, version, sketch, message) => {
    const { root } = workspace();
    refuses(root, () => upgrade(root, { provider, version, schemaFile: schemaFile(sketch) }), message);
  });

  test("a failure of the Pulumi CLI", () => {
    const { root } = workspace();
    standIn("pulumi", "echo no such release >&2; exit 255");
    refuses(root, () => upgrade(root, { provider: "acme", version: "9.0.0" }), /no such release\n.*schema's file/);
  });

  test("a failure of the last write", () => {
    const { root, write } = workspace();
    rmSync(path.join(root, ".changeset"), { recursive: true });
    write(".changeset", "in the way");
    refuses(root, () => upgradeTo(root, "2.1.0", { members: { "storage.Disk": { fields: {} } } }), ".changeset");
  });

  test("a failure half-way", () => {
    const { root } = workspace();
    mkdirSync(path.join(root, "packages/acme/src/generated/resources/disk.ts"));
    refuses(root, () => upgradeTo(root, "2.1.0", { members: { Disk: { fields: {} } } }), "disk.ts");
  });
});
