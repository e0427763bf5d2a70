/** Two places inside Pulumi's constructor of a resource: after the user's transformations, and before its Outputs. */
import * as pulumi from "@pulumi/pulumi";
import type { CallSite } from "../call-site";
import { assumption } from "./assumptions";
import { pauseTraces } from "./traces";

interface Construction {
  readonly site?: CallSite;
  readonly last: pulumi.ResourceTransformation;
  transformations?: pulumi.ResourceTransformation[];
  /** The members that Pulumi is about to assign. */
  outputs?: string[];
  resumeTraces?: () => void;
}

let current: Construction | undefined;

/**
 * Has `last` run after the transformations of the resource that is constructed next. The result must be called when
 * that constructor ends, however it ends.
 */
export function beginConstruction(site: CallSite, last: pulumi.ResourceTransformation): () => void {
  verifyOrder();
  return begin({ site, last });
}

function begin(construction: Construction): () => void {
  const outer = current;
  current = construction;
  return () => {
    current = outer;
    construction.resumeTraces?.();
    construction.resumeTraces = undefined;
  };
}

/** Prepares a class for `beginConstruction`. Each accessor gives way to an ordinary field once it has been used. */
export function interceptConstruction(prototype: object): void {
  Object.defineProperties(prototype, {
    __transformations: { configurable: true, set: keepTransformations, get: transformationsThenOurs },
    urn: { configurable: true, set: beforeOutputs },
  });
}

function keepTransformations(this: object, transformations: pulumi.ResourceTransformation[]): void {
  if (current) current.transformations = transformations;
  else setField(this, "__transformations", transformations);
}

/** Pulumi reads the list back at once, to run it. Any later reader is a child, which must not inherit ours. */
function transformationsThenOurs(this: object): pulumi.ResourceTransformation[] | undefined {
  const construction = current;
  const transformations = construction?.transformations;
  if (!transformations) return undefined;
  construction.transformations = undefined;
  setField(this, "__transformations", transformations);
  const ours: pulumi.ResourceTransformation = (args) => {
    const result = construction.last(args);
    construction.outputs = ["id", ...Object.keys(result?.props ?? {})];
    return result;
  };
  return [...transformations, ours];
}

/** Pulumi assigns `urn` first of all Outputs, once it has taken the source position. This only buys speed. */
function beforeOutputs(this: object, urn: pulumi.Output<string>): void {
  setField(this, "urn", urn);
  const construction = current;
  // A member that exists already may be a subclass's setter, which is the user's code.
  if (!construction?.outputs || construction.resumeTraces || construction.outputs.some((key) => key in this)) return;
  construction.resumeTraces = pauseTraces();
  // Pulumi prepares the error of a failed registration while traces are off, and rejects the URN with it.
  pulumi.isSecret(urn).catch((error: unknown) => {
    if (error instanceof Error && !/\n\s+at /.test(error.stack ?? "")) construction.site?.blame(error);
  });
}

function setField(resource: object, key: string, value: unknown): void {
  Object.defineProperty(resource, key, { value, writable: true, enumerable: true, configurable: true });
}

/** Constructs a resource that is never registered: its options throw as soon as Pulumi reads them. */
const verifyOrder = assumption("a resource assigns __transformations, and then runs them in order", () => {
  class Probe extends pulumi.CustomResource {}
  interceptConstruction(Probe.prototype);
  // A parent of its own keeps the stack's transformations from seeing it.
  const parent = { __pulumiResource: true } as unknown as pulumi.Resource;
  const stop = new Error();
  const opts = {
    parent,
    get version(): never {
      throw stop;
    },
  };
  let isLast = false;
  const end = begin({ last: (args) => void (isLast = args.opts === opts) });
  try {
    new Probe("keelson:index:Probe", "probe", {}, { parent, transformations: [() => ({ props: {}, opts })] });
  } catch (error) {
    if (error !== stop) throw error;
  } finally {
    end();
  }
  return isLast;
});

/**
 * Whether Pulumi would find no source position in a frame that has no function name. Versions that have this pattern
 * need the name; newer ones read any frame.
 */
export const needsNamedCaller = "framePositionRegExp" in pulumi.Resource;
