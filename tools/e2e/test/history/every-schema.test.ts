import { readFileSync } from "node:fs";
import { run } from "@keelson/testing";
import { globSync } from "tinyglobby";
import ts from "typescript";
import { expect, onTestFinished, test, vi } from "vitest";
import { fullArgs } from "../offline/runtime/support/members";
import { installed, membersOf } from "../versions/support";
import { SCHEMAS } from "./schemas";

test.for(Object.entries(SCHEMAS))("%s builds, type-checks and runs under the test kit", async ([plugin, file]) => {
  const { folder, load, remove } = await installed(plugin, file);
  onTestFinished(remove);
  vi.spyOn(console, "warn").mockImplementation(() => {});

  const declarations = globSync(["**/*.d.ts", "!node_modules"], { cwd: folder, absolute: true });
  const program = ts.createProgram(declarations, { strict: true, module: ts.ModuleKind.Node16, types: ["node"] });
  const faults = declarations.flatMap((each) => program.getSemanticDiagnostics(program.getSourceFile(each)));
  expect(
    faults.map((fault) => `${fault.file?.fileName}: ${ts.flattenDiagnosticMessageText(fault.messageText, " ")}`),
  ).toEqual([]);

  const members = membersOf(load("sdk")).filter(({ descriptor }) => descriptor.kind !== "provider");
  const { resources, functions } = JSON.parse(readFileSync(file, "utf8"));
  const tokens = Object.keys({ ...resources, ...functions }).filter((token) => !token.startsWith("pulumi:"));
  expect(members.map(({ descriptor }) => descriptor.token).sort()).toEqual(tokens.sort());

  // The arguments have the right types and no more, so there is much to warn of, and nothing may be an error.
  const isRequired = ({ input }) => input === "required";
  const stack = await run(async () => {
    for (const { value, descriptor } of members) {
      const [least, most] = [fullArgs(descriptor, false, isRequired), fullArgs(descriptor)];
      if (descriptor.kind === "function") await value(least);
      else for (const [name, args] of Object.entries({ least, most })) new value(name, args);
    }
  });
  expect(stack.resources).toHaveLength(2 * Object.keys(resources).length);
  expect(stack.findings.filter(({ severity, rule }) => severity === "error" || rule === "check-failed")).toEqual([]);
});
