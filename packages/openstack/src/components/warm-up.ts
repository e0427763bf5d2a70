import { setTimeout } from "node:timers/promises";
import * as pulumi from "@pulumi/pulumi";
import type { Instance } from "../compute/instance";

/** Counts from the server's last change in Nova, so that one which has been running causes no wait. */
export function warmedUp(instance: Instance, seconds: pulumi.Input<number>): pulumi.Output<void> {
  return pulumi.all([instance.updated, seconds]).apply(async ([updated, warmUp]) => {
    // The cloud's clock may be ahead of ours.
    const left = warmUp * 1000 - Math.max(0, Date.now() - Date.parse(updated));
    if (left > 0) await setTimeout(left);
  });
}
