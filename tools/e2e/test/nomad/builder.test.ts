import { throughNomadApi } from "@keelson/harness";
import type { Job } from "@keelson/nomad/jobspec";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsedOnly, registered } from "./jobs";
import { newerJob } from "./newer-job";
import { built, hclOf, parse, register } from "./support";

const twinOf = (job: Job) => parse(hclOf(job.id as string));

describe("jobs", () => {
  test.each(registered)("$id registers as the same job as its HCL", async (job) => {
    const [ours, theirs] = [await built(job), await twinOf(job)];
    expect(await register(ours)).toEqual(await register(theirs));
    // Moving a job from HCL to the builder is, to Nomad, the same as submitting the HCL again.
    expect(await register(theirs, ours)).toEqual(await register(theirs, theirs));
  });

  test.each(parsedOnly)("$id is what Nomad parses from its HCL", async (job) => {
    const [ours, theirs] = await throughNomadApi([await built(job), await twinOf(job)], { canonicalize: true });
    expect(ours).toEqual(theirs);
  });

  test("that comparison notices a dropped false", async () => {
    const job = await twinOf(parsedOnly[0]!);
    const dropped = JSON.parse(JSON.stringify(job), (key, value) =>
      key === "Env" && value === false ? undefined : value,
    );
    const [whole, without] = await throughNomadApi([job, dropped], { canonicalize: true });
    expect(without).not.toEqual(whole);
  });

  test("fields that are newer than the server have the names of the plugin's Go API", async () => {
    const job = await built(newerJob);
    expect(await throughNomadApi([job])).toMatchObject([job]);
    await expect(throughNomadApi([{ ...job, UI: { Summary: "" } }])).rejects.toThrow('unknown field "Summary"');
  });

  test("durations mean what they mean in HCL", async () => {
    const amount = fc.stringMatching(/^(\d{1,3}|\d{1,2}\.\d{0,3}|\.\d{1,3})$/);
    const term = fc.tuple(amount, fc.constantFrom("ns", "us", "\u00b5s", "\u03bcs", "ms", "s", "m", "h"));
    const terms = fc.array(term, { minLength: 1, maxLength: 2 });
    const written = fc
      .sample(fc.tuple(fc.constantFrom("", "+", "-"), terms), { seed: 1, numRuns: 300 })
      .map((parts) => parts.flat(2).join(""));
    const ours = await built({ id: "j", groups: written.map((shutdownDelay) => ({ name: "g", shutdownDelay })) });
    const theirs = await parse(
      `job "j" {\n${written.map((each) => `group "g" { shutdown_delay = "${each}" }\n`).join("")}}`,
    );
    const delays = (job: any) =>
      job.TaskGroups.map((group: any, index: number) => [written[index], group.ShutdownDelay]);
    expect(delays(ours)).toEqual(delays(theirs));
  });
});
