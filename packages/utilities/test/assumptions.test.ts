import { spawnSync } from "node:child_process";
import { version } from "@pulumi/pulumi/version";
import { expect, test } from "vitest";

function outcomeWhen(change) {
  const program = `${import.meta.dirname}/programs/other-pulumi.js`;
  return JSON.parse(spawnSync(process.execPath, [program, change], { encoding: "utf8" }).stdout);
}

test("the installed Pulumi does what is assumed of it", () => {
  expect(outcomeWhen("nothing")).toEqual({ sent: [{ lock: expect.objectContaining({ value: { code: "1234" } }) }] });
});

test.for([
  "transformations are kept elsewhere",
  "inputs are copied in the constructor",
  "inputs are copied before they are serialized",
])("when %s, nothing is sent, and the error names Pulumi's version", (change) => {
  const error = expect.stringContaining(`Keelson does not work with @pulumi/pulumi ${version}`);
  expect(outcomeWhen(change)).toEqual({ sent: [], error });
});
