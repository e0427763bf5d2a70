/** Each test file that imports this has a server of its own. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { type NomadServer, startNomad } from "@keelson/harness";
import { type Job, jobspec } from "@keelson/nomad/jobspec";
import type * as pulumi from "@pulumi/pulumi";
import { afterAll, beforeAll } from "vitest";

export let nomad: NomadServer;
beforeAll(async () => {
  nomad = await startNomad();
  for (const Name of ["shop", "shop-eu", "bank"]) await nomad.call("POST", `namespace/${Name}`, { Name });
});
afterAll(() => nomad?.stop());

export const textOf = (output: pulumi.Output<string>): Promise<string> => (output as any).promise();
export const built = async (job: Job) => JSON.parse(await textOf(jobspec(job).jobspec)).Job;
export const hclFileOf = (id: string) => path.join(__dirname, "hcl", `${id}.hcl`);
export const hclOf = (id: string) => readFileSync(hclFileOf(id), "utf8");
export const parse = (JobHCL: string) => nomad.call<any>("POST", "jobs/parse", { JobHCL, Canonicalize: false });
export const routeOf = (job: any, below = "") =>
  `job/${encodeURIComponent(job.ID || "none")}${below}?namespace=${job.Namespace ?? "default"}`;

const STAMPS = /^(SubmitTime|(Create|Modify|JobModify)Index|Status)$/;
const UUID = /^[\da-f]{8}-[\da-f-]{27}$/;

/** The job as Nomad stores it, without what differs from one registration to the next. */
export async function register(...versions: any[]) {
  const route = routeOf(versions[0]);
  await nomad.call("DELETE", `${route}&purge=true`);
  for (const Job of versions) await nomad.call("POST", route, { Job });
  const stored = JSON.stringify(await nomad.call("GET", route));
  return JSON.parse(stored, (key, value) =>
    STAMPS.test(key) || (key === "ID" && UUID.test(value)) ? undefined : value,
  );
}
