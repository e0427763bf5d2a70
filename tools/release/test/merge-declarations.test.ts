import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { mergeDeclarations } from "../src/build/merge-declarations";

const FILES = {
  "soil/bed.d.ts":
    'import { Input } from "@pulumi/pulumi";\nexport declare class Bed {}\nexport declare namespace inputs {}\n',
  "soil/getBed.d.ts": 'import { Input, Output } from "@pulumi/pulumi";\nexport declare const getBed: Output<1>;\n',
  "soil/index.d.ts": 'export { Bed } from "../soil/bed";\nexport { Written } from "./written";\n',
  "types/input.d.ts": 'import type { inputs as $soil$bed } from "../soil/bed";\n',
};

function merged(files) {
  const dist = mkdtempSync(path.join(tmpdir(), "keelson-merge-"));
  onTestFinished(() => rmSync(dist, { recursive: true }));
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(path.dirname(path.join(dist, name)), { recursive: true });
    writeFileSync(path.join(dist, name), text);
  }
  mergeDeclarations(dist, ["soil/bed", "soil/getBed"]);
  return (name) => readFileSync(path.join(dist, name), "utf8").trimEnd().split("\n");
}

test("a module's declarations go into one file, and every path still leads to its own names", () => {
  const linesOf = merged(FILES);
  expect(linesOf("soil/declarations.d.ts")).toEqual([
    'import { Input, Output } from "@pulumi/pulumi";',
    "export declare class Bed {}",
    "export declare namespace inputs {}",
    "export declare const getBed: Output<1>;",
  ]);
  expect(linesOf("soil/bed.d.ts")).toEqual(['export { Bed, inputs } from "./declarations";']);
  expect(linesOf("soil/index.d.ts")).toEqual([
    'export { Bed } from "../soil/declarations";',
    'export { Written } from "./written";',
  ]);
  expect(linesOf("types/input.d.ts")).toEqual(['import type { inputs as $soil$bed } from "../soil/declarations";']);
});

test("a module of that name is refused", () => {
  expect(() => merged({ ...FILES, "soil/declarations.d.ts": "" })).toThrow("No module may be named declarations.");
});
