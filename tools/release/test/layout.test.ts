import { expect, test } from "vitest";
import { publishedPath, refuseClashes } from "../src/build/layout";

test("the published layout is flat", () => {
  const sources = ["generated/resources/compute/keypair.ts", "generated/invokes/getJob.ts", "generated/types/input.ts"];
  expect([...sources, "checks/index.ts"].map(publishedPath)).toEqual([
    "compute/keypair.ts",
    "getJob.ts",
    "types/input.ts",
    "checks/index.ts",
  ]);
});

test.for([
  ["acl.ts", "generated/resources/acl.ts"],
  ["jobspec.ts", "generated/resources/jobSpec.ts"],
  ["checks/index.ts", "generated/invokes/checks.ts"],
  ["compute.ts", "generated/compute/index.js"],
])("%s clashes with %s", (sources) => {
  expect(() => refuseClashes(sources)).toThrow("would share the path");
});

test("a module and its declarations do not clash", () => {
  expect(() => refuseClashes(["generated/index.js", "generated/index.d.ts", "checks/index.ts"])).not.toThrow();
});
