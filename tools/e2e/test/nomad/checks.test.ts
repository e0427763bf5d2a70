/** Holds the checks' verdicts against the server's. */
import { createRequire } from "node:module";
import path from "node:path";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { Job } from "@keelson/nomad";
import { run } from "@keelson/testing";
import fc from "fast-check";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parsedOnly, registered } from "./jobs";
import { built, nomad, parse, register, routeOf } from "./support";

const { stack: checks } = createRequire(__filename)("@keelson/nomad/checks");
const files = globSync("*.ts", { cwd: path.join(WORKSPACE_ROOT, "packages/nomad/cases"), absolute: true });
const cases = (await Promise.all(files.map((file) => import(file)))).flatMap((each) =>
  Object.entries<any>(each.default ?? {}),
);
const ruleOf = (name: string) => name.split(": ")[0];
const severityOf = (name: string) => checks.find(({ rule }: any) => rule === ruleOf(name)).severity;

const plan = (job: any) => nomad.call("POST", routeOf(job, "/plan"), { Job: job });
function refusedWith(error: Error) {
  // On some missing fields the server's handler panics, and drops the connection.
  if (!/ gave [45]00: /.test(error.message) && (error.cause as any)?.code !== "UND_ERR_SOCKET") throw error;
  return error.message;
}
const put = (route: string, body: object) => nomad.call("PUT", route, body);

/** Sends what the plugin would. Go reads keys in any case, so most inputs go as they are. */
const SENDERS: Record<string, (inputs: any) => Promise<unknown>> = {
  async Job({ jobspec, json }) {
    const document = json ? JSON.parse(jobspec) : await parse(jobspec);
    return plan(document.Job ?? document);
  },
  AclPolicy: ({ name, rulesHcl }) => put(`acl/policy/${name}`, { name, Rules: rulesHcl }),
  AclToken: ({ type, policies }) => put("acl/token", { type, policies }),
  AclAuthMethod: (inputs) =>
    put("acl/auth-method", { ...inputs, config: { oidcDiscoveryUrl: inputs.config.oidcDiscoveryUrl } }),
  AclBindingRule: (inputs) => put("acl/binding-rule", inputs),
  Namespace: (inputs) => put(`namespace/${inputs.name}`, inputs),
  NodePool: ({ name }) => put("node/pools", { name }),
  Variable: (inputs) => put(`var/${inputs.path}`, { items: inputs.items ?? JSON.parse(inputs.itemsWo) }),
};

/** What only the plugin or a newer server refuses, and what the server takes but never settles. */
const BY_SOURCE =
  /^nomad\/(duplicate|second-scheduler-config|duration-spelling|oidc-config|capacity-range|empty-topology|volume-constraint|namespace-forbids: a network mode)($|:)/;

async function refusal(program: () => void) {
  for (const { Name } of await nomad.call<any[]>("GET", "acl/auth-methods"))
    await nomad.call("DELETE", `acl/auth-method/${Name}`);
  const { resources } = await run(program, { allowFindings: true });
  for (const { type, inputs, outputs } of resources.filter(({ type }) => type.startsWith("nomad:"))) {
    const send = SENDERS[type.split(":")[2]!]!;
    const failure = await send({ name: outputs.name, ...inputs }).then(() => undefined, refusedWith);
    if (failure) return failure;
  }
  return undefined;
}

test.each(cases.filter(([name]) => severityOf(name) === "error" && !BY_SOURCE.test(name)))(
  "the server refuses %s, and takes its twin",
  async (_name, program) => {
    expect(await refusal(() => program(false))).toBeUndefined();
    expect(await refusal(() => program(true))).toBeDefined();
  },
);

test.each(cases.filter(([name]) => /job-(port-fails|refused-by-newer|ignored-key)|acl-without/.test(name)))(
  "the server takes %s, so it is only a warning",
  async (name, program) => {
    expect(severityOf(name)).toBe("warning");
    expect(await refusal(() => program(true))).toBeUndefined();
  },
);

test("the server refuses a change of a job's type, or to periodic", async () => {
  const job = { ...(await built(registered[0]!)), Type: "batch" };
  await expect(register(job, { ...job, Type: "sysbatch" })).rejects.toThrow("cannot update job from type");
  await expect(register(job, { ...job, Periodic: { Spec: "@daily" } })).rejects.toThrow("to being periodic");
});

/** The messages of each job's errors. Jobs that are never deregistered do not clash. */
async function errorsOf(jobs: object[]) {
  const { findings } = await run(
    () =>
      jobs.forEach(
        (job, index) => new Job(`${index}`, { jobspec: JSON.stringify(job), json: true, deregisterOnDestroy: false }),
      ),
    { allowFindings: true },
  );
  const errors = findings.filter(({ severity }) => severity === "error");
  return jobs.map((_, index) => errors.filter(({ urn }) => urn?.endsWith(`::${index}`)).map(({ message }) => message));
}

test("the suite's jobs have no error", async () => {
  const jobs = await Promise.all([...registered, ...parsedOnly].map(built));
  expect((await errorsOf(jobs)).flat()).toEqual([]);
});

/** Leaves out what the drivers judge, and what depends on the cluster. */
const placesIn = (holder: any): [any, string][] =>
  Object.entries(holder).flatMap(([key, value]): [any, string][] =>
    /^(Config|Namespace|Region|NodePool)$/.test(key)
      ? []
      : [[holder, key], ...(typeof value === "object" ? placesIn(value) : [])],
  );

/** Drops, repeats or changes one value of the job, or gives it another type. */
function mutated(original: object, [place, choice]: number[]) {
  const job: any = structuredClone(original);
  const places = placesIn(job);
  const [holder, key] = places[place! % places.length]!;
  const value = holder[key];
  const pick = (...options: unknown[]) => options[choice! % options.length];
  if (choice! % 11 === 0) job.Type = pick("service", "batch", "system", "sysbatch");
  else if (Array.isArray(holder)) holder.splice(Number(key), 1, ...(pick([], [value, value]) as unknown[]));
  else if (typeof value === "number") holder[key] = pick(undefined, 0, -1, 1, value * 100, Math.round(value / 100));
  else if (typeof value === "string") holder[key] = pick(undefined, "", "Other_one", "8080", "nomad", "driver");
  else holder[key] = typeof value === "boolean" ? !value : undefined;
  return job;
}

test("of randomly damaged jobs, none that the server takes has an error, and 90% of the others do", async () => {
  const [seed, numRuns] = [Number(process.env.KEELSON_SEED ?? 1), 1500];
  const originals = await Promise.all(registered.map(built));
  for (const job of originals) await nomad.call("DELETE", `${routeOf(job)}&purge=true`);
  const choices = fc.sample(fc.array(fc.noBias(fc.nat()), { minLength: 3, maxLength: 3 }), { seed, numRuns });
  const jobs = choices.map(([which, ...rest]) => mutated(originals[which! % originals.length], rest));
  const refusals: (string | undefined)[] = [];
  for (const job of jobs) refusals.push(await plan(job).then(() => undefined, refusedWith));
  const errors = await errorsOf(jobs);
  const [falseErrors, missed, caught]: [unknown[], string[], string[]] = [[], [], []];
  for (const [index, refused] of refusals.entries()) {
    if (refused) (errors[index]!.length > 0 ? caught : missed).push(refused);
    else if (errors[index]!.length > 0) falseErrors.push(errors[index]);
  }
  console.log(`Caught ${caught.length} of the ${caught.length + missed.length} refused among ${numRuns}.`);
  expect(falseErrors).toEqual([]);
  expect(caught.length).toBeGreaterThan(200);
  expect(caught.length / (caught.length + missed.length), missed.join("\n")).toBeGreaterThan(0.9);
});
