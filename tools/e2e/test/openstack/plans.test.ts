import { compileProgram } from "@keelson/harness";
import { run } from "@keelson/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { application, CHOICES, type Edit, OPTIONS } from "./programs/edited";
import { labDeployment } from "./support";

const SEED = Number(process.env.KEELSON_SEED ?? 1);
const ROUNDS = Number(process.env.KEELSON_ROUNDS ?? 12);
const COPIES = ["a", "b"];

const values = Object.entries(CHOICES).flatMap(([resource, inputs]) =>
  Object.entries<unknown[]>(inputs).flatMap(([input, [, ...others]]) =>
    others.map((value) => ({ resource, input, value })),
  ),
);
const edit = fc
  .tuple(fc.constantFrom(...values), fc.option(fc.constantFrom(...OPTIONS), { freq: 2, nil: undefined }))
  .map(([change, option]): Edit => ({ ...change, option }));
const edits = fc.noBias(fc.array(edit, { minLength: 1, maxLength: 5 }));

const programOf = (byCopy: Edit[][]) =>
  compileProgram(
    `import { application } from "./programs/edited";
     ${JSON.stringify(COPIES)}.forEach((copy, at) => application(copy, ${JSON.stringify(byCopy)}[at] ?? []));`,
    __dirname,
  );

test("random edits give the steps of the real preview", async () => {
  const stack = await labDeployment({ files: programOf([]) });
  await stack.up();
  const from = { version: 3, deployment: { resources: stack.state() } };

  const rows: { name: string; real: string; ours: string; edits: Edit[] }[] = [];
  for (const byCopy of fc.sample(fc.tuple(...COPIES.map(() => edits)), { seed: SEED, numRuns: ROUNDS })) {
    stack.write(programOf(byCopy));
    const real = (await stack.preview()).changes.filter(({ op }) => !op.includes("-"));
    const declare = () => COPIES.forEach((copy, at) => application(copy, byCopy[at]));
    for (const { urn, name, op } of (await run(declare, { from, allowFindings: true })).steps) {
      const [step] = real.splice(real.findIndex((each) => each.urn === urn) >>> 0, 1);
      rows.push({ name, real: step?.op ?? "same", ours: op, edits: byCopy[COPIES.indexOf(name[0])] });
    }
    expect(real).toEqual([]);
  }

  // Counting the resources that neither changes would flatter the figure.
  const changed = rows.filter(({ real, ours }) => real !== "same" || ours !== "same");
  const wrong = changed.filter(({ real, ours }) => real !== ours);
  console.log(
    `${changed.length - wrong.length} of ${changed.length} changing steps agree, among ${rows.length}.`,
    JSON.stringify(wrong),
  );
  expect(wrong.filter(({ real }) => real === "replace" || real === "delete")).toEqual([]);
  expect(new Set(changed.map(({ real }) => real))).toEqual(
    new Set(["create", "update", "replace", "delete", ...wrong.map(({ real }) => real)]),
  );
  expect(wrong.length / changed.length).toBeLessThanOrEqual(0.05);
});
