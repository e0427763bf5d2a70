import path from "node:path";
import { PulumiCommand } from "@pulumi/pulumi/automation";
import { TOOL_CACHE } from "../paths";

/** The Pulumi CLI on PATH, or else the one that `.ci/install-pulumi` builds. */
export async function findPulumi(): Promise<PulumiCommand> {
  try {
    return await PulumiCommand.get().catch(() => PulumiCommand.get({ root: path.join(TOOL_CACHE, "pulumi") }));
  } catch (cause) {
    const advice =
      "Install it from https://www.pulumi.com/docs/install/, or build it with .ci/install-pulumi (needs Go).";
    throw new Error(`These tests need the Pulumi CLI, and no working one is on PATH. ${advice}`, { cause });
  }
}
