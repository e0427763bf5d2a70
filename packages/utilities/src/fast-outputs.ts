/**
 * For each property of each resource, @pulumi/pulumi makes four debug promises. Every one captures a stack trace and
 * formats it through source maps, which takes most of a program's CPU time. The traces are printed only under
 * PULUMI_DEBUG_PROMISE_LEAKS, so otherwise we turn traces off while Pulumi makes a resource's Outputs.
 *
 * That work starts when Pulumi assigns `urn`. By then it has run the user's transformations and taken the source
 * position, so both keep their traces, and nothing of the user's runs before the constructor returns.
 */
import * as pulumi from "@pulumi/pulumi";
import type { CallSite } from "./call-site";

const keepsTraces = Boolean(process.env.PULUMI_DEBUG_PROMISE_LEAKS);

/** The call whose resource is being constructed. */
let constructing: CallSite | undefined;

/** Starts a construction. The result must be called when it ends, however it ends. */
export function beginConstruction(site: CallSite): () => void {
  const outer = constructing;
  const limit = Error.stackTraceLimit;
  constructing = site;
  return () => {
    constructing = outer;
    setTraceLimit(limit);
  };
}

export function makeOutputsWithoutTraces(prototype: object): void {
  if (keepsTraces) return;
  Object.defineProperty(prototype, "urn", {
    configurable: true,
    set(this: object, urn: pulumi.Output<string>) {
      Object.defineProperty(this, "urn", { value: urn, writable: true, enumerable: true, configurable: true });
      const site = constructing;
      if (!site) return;
      setTraceLimit(0);
      // Pulumi prepares the error of a failed registration while traces are off, and rejects the URN with it.
      pulumi.isSecret(urn).catch((error: unknown) => {
        if (error instanceof Error && !/\n\s+at /.test(error.stack ?? "")) site.blame(error);
      });
    },
  });
}

/** For a function call, whose Output gets the same debug promises. Pulumi reads its arguments only later. */
export function withoutTraces<Result>(send: () => Result): Result {
  const limit = Error.stackTraceLimit;
  if (!keepsTraces) setTraceLimit(0);
  try {
    return send();
  } finally {
    setTraceLimit(limit);
  }
}

/** Does nothing, and does not throw, under `node --frozen-intrinsics`. */
function setTraceLimit(limit: number): void {
  Reflect.set(Error, "stackTraceLimit", limit);
}
