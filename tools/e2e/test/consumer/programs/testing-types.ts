import { run } from "@keelson/testing";
import { Job } from "@pulumi/nomad";
import { Same } from "./same";

export async function typed() {
  const { status } = (await run(() => undefined)).one(Job).outputs;
  const same: Same<typeof status, string> = true;
  return [status, same];
}
