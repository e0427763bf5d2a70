import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { run } from "@keelson/testing";
import { transformSync } from "esbuild";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { exampleOf, loadModels, type Setting } from "@keelson/reference";

const folder = mkdtempSync(path.join(tmpdir(), "keelson-examples-"));
const examples = await Promise.all(
  loadModels(WORKSPACE_ROOT).flatMap((model) =>
    model.entities.map(async (entity, index) => ({
      ...(await exampleOf(entity, model)),
      entity,
      title: `${model.plugin.name}.${entity.name}`,
      file: path.join(folder, `${model.plugin.name}-${index}-${entity.name}.ts`),
    })),
  ),
);

/** What a reader would supply: text that the setting's rules allow. */
function secretFor({ field: { facts } }: Setting) {
  const text = "NotARealSecret01";
  return facts.format === "base64" ? btoa(text) : text;
}

/** A process for each of several hundred examples would take many minutes. */
const asFunction = (program: string) => () => {
  const module = { exports: {} };
  const { code } = transformSync(program, { loader: "ts", format: "cjs" });
  new Function("require", "module", code)(createRequire(__filename), module);
  return { ...module.exports };
};

beforeAll(() => {
  symlinkSync(path.join(WORKSPACE_ROOT, "node_modules"), path.join(folder, "node_modules"), "junction");
  for (const { file, program } of examples) writeFileSync(file, program);
  const compilerOptions = { strict: true, module: "node20", types: ["node"], skipLibCheck: true, noEmit: true };
  writeFileSync(path.join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
});
afterAll(() => rmSync(folder, { recursive: true }));

test("every example type-checks against the built packages", async () => {
  const { stdout, exitCode } = await execa("tsc", ["-p", folder], { preferLocal: true, reject: false });
  expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 0 });
});

describe("every example runs with no finding", () => {
  test.for(examples.map((each) => [each.title, each] as const))("%s", async ([, { entity, program, settings }]) => {
    const plain = settings.filter(({ value }) => value !== undefined);
    const secrets = settings.filter(({ value }) => value === undefined);
    const stack = await run(asFunction(program), {
      config: Object.fromEntries(plain.map(({ key, value }) => [key, value])),
      secretConfig: Object.fromEntries(secrets.map((setting) => [setting.key, secretFor(setting)])),
    });

    expect(stack.findings).toEqual([]);
    if (entity.kind === "config") expect(Object.keys(stack.outputs)).not.toEqual([]);
    else if (entity.kind === "function") expect(stack.calls(entity.token)).toHaveLength(1);
    else expect(stack.all(entity.token)).toHaveLength(1);
  });
});
