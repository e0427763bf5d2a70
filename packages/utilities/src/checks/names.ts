/** The two arguments that say which resource is meant: its name, and the id that `get` reads. */
import * as pulumi from "@pulumi/pulumi";
import type { Descriptor } from "../descriptor";
import { isStringifiedOutput } from "../pulumi/outputs";
import { faultOf } from "./values";
import type { Walk } from "./walk";

function isMadeOfOutput(name: unknown): boolean {
  return pulumi.Output.isInstance(name) || (typeof name === "string" && isStringifiedOutput(name));
}

/** How messages name a resource. */
export function subjectOf({ token }: Descriptor, name: unknown): string {
  return typeof name === "string" && !isMadeOfOutput(name) ? `${token} ${JSON.stringify(name)}` : token;
}

export function checkName(walk: Walk, name: unknown): void {
  if (!isMadeOfOutput(name)) return;
  walk.report("The resource's name is made from an Output. It must be known at once, so build it from plain values.");
}

/** Without an id Pulumi would create a resource. */
export function checkId(walk: Walk, id: unknown): void {
  if (walk.start().whenKnown(id, (known) => checkId(walk, known))) return;
  const fault = id ? faultOf(id, "string") : "is empty or missing. Pass the id of the existing resource.";
  if (fault) walk.report(`The id ${fault}`);
}
