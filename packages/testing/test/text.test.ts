import fc from "fast-check";
import { expect, test } from "vitest";
import { formatGraph } from "../src/cli/graph";
import { formatReport } from "../src/cli/text";

test("names stay text in the terminal and in the graph", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a"[]<>`#;%{}|&\\\n\r\u001b\u009b\u202e') });
  const check = (name, type) => {
    const resources = [{ urn: "u", name, type, kind: "custom" as const, inputs: {} }];
    const lines = formatReport({ project: name, stack: name, resources, outputs: {}, findings: [] }, false).split("\n");
    expect(lines).toHaveLength(6);
    expect(lines.join("")).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(formatGraph(resources).split("\n")[2]).toMatch(/^ {2}r0\["(\w|#\d+;)*<br>(\w|#\d+;)*"\]$/);
  };
  fc.assert(fc.property(text, text, check), { seed: 1 });
});
