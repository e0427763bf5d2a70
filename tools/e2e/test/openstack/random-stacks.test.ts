/** Compares the checks with the cloud on stacks that no rule was written for. Set the variables for a larger or a new sample. */
import { run } from "@keelson/testing";
import { expect, test } from "vitest";
import { declare } from "./checks/declare";
import { perturb } from "./checks/perturb";
import { Random } from "./checks/random";
import { validStack } from "./checks/valid-stacks";
import { verdictsOn } from "./checks/verdicts";

const { KEELSON_SEED: seed = "keelson", KEELSON_STACKS: count = "16" } = process.env;

async function trial(index: number) {
  const random = new Random(`${seed} ${index}`);
  const stack = validStack(random);
  const changes = perturb(stack, 1 + random.below(2), random);
  const { findings } = await run(() => declare(stack), { allowFindings: true });
  return {
    index,
    stack,
    changes,
    errors: findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule),
  };
}

async function deployed(trials: Awaited<ReturnType<typeof trial>>[]) {
  const programs = trials.map(({ stack }) => `() => declare(${JSON.stringify(stack)})`);
  const verdicts = programs.length > 0 ? await verdictsOn(`import { declare } from "./declare"`, programs, "45s") : [];
  return trials.map((each, index) => ({ ...each, ...verdicts[index]! }));
}

test(
  "random stacks raise an error when the cloud refuses them or they drift, and never otherwise",
  { timeout: 3_600_000 },
  async () => {
    const trials = await Promise.all(Array.from({ length: Number(count) }, (_, index) => trial(index)));
    // Each input that the plugin refuses starts its batch again, so the likely ones get a batch of their own.
    const isRisky = ({ errors }) =>
      errors.some((rule) => !/^openstack\/(?!floating-ip-without-pool)|:idOf$/.test(rule));
    const batches = [trials.filter(isRisky), trials.filter((each) => !isRisky(each))];
    const results = (await Promise.all(batches.map(deployed))).flat();

    const mistakes = results.filter(({ outcome }) => outcome !== "deploys");
    const missed = mistakes.filter(({ errors }) => errors.length === 0);
    const falseErrors = results.filter(({ outcome, errors }) => outcome === "deploys" && errors.length > 0);
    console.log(
      `Of ${count} stacks, ${mistakes.length} are mistakes. Missed: ${missed.length}. False errors: ${falseErrors.length}.`,
    );
    for (const { index, changes, why } of missed)
      console.log(`Missed stack ${index}, which ${changes.join(" and ")}: ${why}`);

    expect(falseErrors).toEqual([]);
    expect(mistakes).not.toEqual([]);
    expect(missed.length / mistakes.length).toBeLessThanOrEqual(0.1);
  },
);
