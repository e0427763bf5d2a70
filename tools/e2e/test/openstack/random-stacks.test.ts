import { run } from "@keelson/testing";
import { expect, test } from "vitest";
import { declare } from "./checks/declare";
import { perturb } from "./checks/perturb";
import { Random } from "./checks/random";
import { validStack } from "./checks/valid-stacks";
import { verdictsOn } from "./checks/verdicts";

const { KEELSON_SEED: seed = "keelson", KEELSON_STACKS: count = "30" } = process.env;

test("checks and the cloud agree about random stacks", async () => {
  const trials = Array.from({ length: Number(count) }, (_, index) => {
    const random = new Random(`${seed} ${index}`);
    const stack = validStack(random);
    return { index, stack, changes: perturb(stack, 1 + random.below(3), random), errors: [] as string[] };
  });
  for (const trial of trials) {
    const { findings } = await run(() => declare(trial.stack), { allowFindings: true });
    trial.errors = findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
    trial.warnings = findings.filter(({ severity }) => severity !== "error").map(({ rule }) => rule);
  }
  if (process.env.OSC_DRY) return require("fs").writeFileSync(process.env.OSC_OUT, JSON.stringify(trials));
  const verdicts = await verdictsOn(
    `import { declare } from "./declare"`,
    trials.map(({ stack }) => `() => declare(${JSON.stringify(stack)})`),
  );
  const results = trials.map((trial, index) => ({ ...trial, ...verdicts[index]! }));
  require("fs").writeFileSync(process.env.OSC_OUT, JSON.stringify(results));
}, 3000_000);
