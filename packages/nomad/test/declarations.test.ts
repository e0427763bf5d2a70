import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

test("the compiler accepts right jobs and refuses wrong ones", () => {
  const file = path.join(__dirname, "types.ts");
  const program = ts.createProgram([file], {
    strict: true,
    skipLibCheck: true,
    module: ts.ModuleKind.Node20,
    types: [],
  });
  const source = program.getSourceFile(file)!;
  const lines = source.text.split("\n");
  const failed = program
    .getSemanticDiagnostics(source)
    .map(({ start }) => lines[source.getLineAndCharacterOfPosition(start!).line]);
  expect([...new Set(failed)]).toEqual(lines.filter((line) => line.endsWith("// error")));
});

test("each field has a doc comment, and is optional to the compiler exactly when it is at run time", () => {
  const fields = ["../src/builders/job", "../src/builders/acl"]
    .flatMap((folder) => readdirSync(path.join(__dirname, folder)).map((name) => path.join(__dirname, folder, name)))
    .map((file) => ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest, true))
    .flatMap((source) => source.statements.filter(ts.isClassDeclaration).flatMap((block) => [...block.members]))
    .map((member) => member.getFullText().trim());
  expect(fields.length).toBeGreaterThan(400);
  expect(fields.filter((field) => !/^\/\*\* .+ \*\/\s+\w+(\? = optional| = required)\(/.test(field))).toEqual([]);
});
