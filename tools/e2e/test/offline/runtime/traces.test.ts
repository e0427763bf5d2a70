import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import * as nomad from "@keelson/nomad";
import { version } from "@pulumi/pulumi/version";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { launch } from "@keelson/harness";
import { run } from "./support/wire";

const cwd = path.join(import.meta.dirname, "programs");
const source = readFileSync(path.join(cwd, "traces.js"), "utf8").split("\n");
const lineOf = (mark) => `traces.js:${source.findIndex((line) => line.endsWith(`// ${mark}`)) + 1}`;
const launchCase = (CASE, env = {}) => launch({ cwd, program: "traces.js", refuse: "refused", env: { CASE, ...env } });

test("the Outputs of resources and functions cost no stack traces", async () => {
  const tracesOf = async (program) => {
    let traces = 0;
    const original = Error.prepareStackTrace;
    await run(() => {
      Error.prepareStackTrace = (_error, frames) => String((traces += Math.sign(frames.length)));
      program();
      Error.prepareStackTrace = original;
    });
    return traces;
  };
  const few = await tracesOf(() => new nomad.AclRole("few", { policies: [] }));
  expect(few).toBeLessThanOrEqual(5);
  expect(await tracesOf(() => new nomad.Job("many", { jobspec: "job" }))).toBe(few);
  // The newest Pulumi takes one for the source position. Its debug promises would take four more.
  expect(await tracesOf(() => nomad.getRegionsOutput())).toBeLessThanOrEqual(1);
});

test("the trace limit is back when a constructor returns or throws, and is the user's inside a transformation", async () => {
  const original = Error.stackTraceLimit;
  onTestFinished(() => void (Error.stackTraceLimit = original));
  Error.stackTraceLimit = 17;
  const limits: number[] = [];
  const note = () => void limits.push(Error.stackTraceLimit);
  const fail = vi.fn(() => {
    throw new Error("stop");
  });
  await run(() => {
    new nomad.Namespace("outer", {}, { transformations: [() => void new nomad.Namespace("inner"), note] });
    note();
    nomad.Namespace.get("read", "id");
    nomad.getRegionsOutput();
    note();
    expect(() => new nomad.Namespace("failing", {}, { transformations: [fail] })).toThrow("stop");
    note();
    Object.create(nomad.Namespace.prototype).urn = "set outside a constructor";
    note();
  });
  expect(limits).toEqual([17, 17, 17, 17, 17]);
});

test("neither a subclass's setter nor an input's toString runs with the limit changed", async () => {
  const limits = new Set<number>();
  class Watched extends (nomad.Namespace as any) {
    set quota(_output) {
      limits.add(Error.stackTraceLimit);
    }
  }
  const capabilities = { toString: () => String(limits.add(Error.stackTraceLimit)) };
  await run(() => [new (Watched as any)("watched"), new nomad.Namespace("printed", { capabilities } as any)]);
  expect([...limits]).toEqual([Error.stackTraceLimit]);
});

test("the source position of a function call is the user's, where Pulumi sends one", async () => {
  const { sources } = await run(() => [nomad.getRegions(), nomad.getRegionsOutput()]);
  const hasPositions = existsSync(
    createRequire(import.meta.url)
      .resolve("@pulumi/pulumi")
      .replace(/index\.js$/, "runtime/stackTrace.js"),
  );
  expect(sources).toEqual(Array(2).fill(hasPositions ? import.meta.url : undefined));
});

describe("under Pulumi's launcher", () => {
  test("no module of Pulumi is patched", async () => {
    const { output } = await launch({ cwd, program: "patches.js" });
    const { checked, changed } = JSON.parse(output);
    expect(changed).toEqual([]);
    expect(checked).toBeGreaterThan(100);
  });

  test("source positions are the user's", async () => {
    const { requests } = await launchCase("positions");
    const positions = Object.fromEntries(requests.map(({ name, source }) => [name, path.basename(source!)]));
    // The oldest supported Pulumi skips only constructors, so it places any SDK's `get` in the SDK.
    const read = version === "3.142.0" ? expect.stringMatching(/^index\.js:/) : lineOf("read");
    expect(positions).toEqual({ made: lineOf("made"), read });
  });

  test.for([
    ["refused", "the monitor refused it"],
    ["late", "meta is a list, but must be an object"],
    ["transformation", "from the transformation"],
    ["getter", "from the getter"],
  ])("the %s case shows its message and the user's line", async ([name, message]) => {
    const { exitCode, output } = await launchCase(name);
    expect(output).toContain(message);
    expect(output).toContain(`${lineOf(name)}:`);
    expect(exitCode).not.toBe(0);
  });

  test("an error of ours has no frame of Pulumi's, over which Node can spend half a minute", async () => {
    expect((await launchCase("late")).output).not.toContain("@pulumi/");
  });

  test("PULUMI_DEBUG_PROMISE_LEAKS gives its traces", async () => {
    // Older versions of Pulumi fill the default ten frames themselves.
    const env = { PULUMI_DEBUG_PROMISE_LEAKS: "1", NODE_OPTIONS: "--stack-trace-limit=20" };
    const { output } = await launchCase("leak", env);
    const leak = output.split("Promise leak detected:").find((report) => report.includes("transferProperty("));
    expect(leak).toMatch(/at .*transferProperties/);
    expect(leak).toContain(`${lineOf("leak")}:`);
  });
});
