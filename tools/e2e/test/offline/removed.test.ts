import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { loadProvider, providerFolders, WORKSPACE_ROOT } from "@keelson/model";
import { expect, onTestFinished, test, vi } from "vitest";

const load = createRequire(__filename);
const guide = readFileSync(path.join(WORKSPACE_ROOT, "docs/switching.md"), "utf8");
const removals = providerFolders(WORKSPACE_ROOT).flatMap((folder) => {
  const { plugin, removals } = loadProvider(folder).model;
  return removals.map((removal) => ({ ...removal, plugin: plugin.name }));
});

test.for(removals)("$plugin's $name is explained once, and is still not there", ({ plugin, name, version, advice }) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const [member, namespace] = name.split(".").reverse();
  const sdk = load(`@keelson/${plugin}`);
  const module = namespace ? sdk[namespace] : sdk;

  expect(member in module).toBe(false);
  expect([module[member], module[member], module.neverThere]).toEqual([undefined, undefined, undefined]);
  expect(warn).toHaveBeenCalledOnce();
  for (const part of [name, version, advice, `npm run pack -- ${plugin}@`])
    expect(warn.mock.calls[0][0]).toContain(part);
});

// A program whose types are checked does not get as far as the message.
test("the switching guide has each removed resource under its version", () => {
  const unlisted = removals.filter(({ plugin, name, version }) => {
    const rows = guide.split("\n").filter((line) => line.startsWith(`| ${plugin} ${version} `));
    return !/\bget[A-Z]/.test(name) && !rows.join().includes(`\`${name}\``);
  });
  expect(unlisted).toEqual([]);
});
