import { createRequire } from "node:module";
import path from "node:path";
import { PLUGINS, WORKSPACE_ROOT } from "@keelson/harness";
import { run } from "@keelson/testing";
import { globSync } from "tinyglobby";
import { describe, expect, test } from "vitest";

async function casesOf(plugin, folder) {
  const cwd = path.join(WORKSPACE_ROOT, "packages", plugin, folder);
  const modules = await Promise.all(globSync("*.ts", { cwd, absolute: true }).map((file) => import(file)));
  return modules.flatMap((module) => Object.entries<any>(module.default ?? {}));
}

const checksOf = (plugin) => createRequire(__filename)(`@keelson/${plugin}/checks`);
const ruleOf = (name) => name.split(": ")[0];
const rulesOf = (list) => [...new Set(list.map(({ rule }) => rule))].sort();

/** `findingsOf` runs a case with or without its mistake. */
function testCases(plugin, cases, checks, findingsOf) {
  test("every rule has a case, and is named after its package", () => {
    const rules = rulesOf(checks());
    expect([...new Set(cases.map(([name]) => ruleOf(name)))]).toEqual(expect.arrayContaining(rules));
    expect(rules.filter((rule: any) => !RegExp(`^${plugin}/[a-z0-9-]+$`).test(rule))).toEqual([]);
    expect(rules).not.toEqual([]);
  });

  test.each(cases)("%s", async (name, program) => {
    // A change that is done right may still lose what the old resource held.
    const ofTwin = await findingsOf(program, false);
    expect(ofTwin.filter(({ rule }) => !rule.endsWith("/data-loss") || rule === ruleOf(name))).toEqual([]);
    const rules = rulesOf(await findingsOf(program, true));
    expect(rules).toContain(ruleOf(name));
    expect(rules).not.toContain("check-failed");
  });
}

const options = { allowFindings: true };

describe.each(PLUGINS)("%s stacks", async (plugin) => {
  const findingsOf = async (program, mistake) => (await run(() => void program(mistake), options)).findings;
  testCases(plugin, await casesOf(plugin, "cases"), () => checksOf(plugin).stack, findingsOf);
});

describe.each(PLUGINS)("%s changes", async (plugin) => {
  const findingsOf = async (program, mistake) => {
    const from = await run(() => void program(false, mistake));
    return (await run(() => void program(true, mistake), { ...options, from })).findings;
  };
  testCases(plugin, await casesOf(plugin, "cases/changes"), () => checksOf(plugin).changes, findingsOf);
});
