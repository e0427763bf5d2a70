/**
 * An output that is given among the args is never sent. That is no mistake in itself, since components spread their
 * args, but it is one when the real value turns out to be another.
 */
import * as pulumi from "@pulumi/pulumi";
import type { Descriptor } from "../descriptor";
import { settled } from "../pulumi/outputs";
import { isHolder, type Values } from "./inspection";

/** The outputs among a call's args. */
export function droppedOutputs({ properties }: Descriptor, args: unknown): [key: string, given: unknown][] {
  if (!isHolder(args) || pulumi.Output.isInstance(args)) return [];
  const keys = Object.keys(args).filter((key) => Object.hasOwn(properties, key) && !properties[key]?.input);
  return keys.map((key): [string, unknown] => [key, args[key]]).filter(([, given]) => given !== undefined);
}

export function warnIfDifferent(
  subject: string,
  [key, given]: [string, unknown],
  real: unknown,
  resource?: pulumi.Resource,
): void {
  const compare = async (): Promise<void> => {
    const { value, isKnown } = await settled(pulumi.output({ given, real }));
    if (!isKnown || agrees((value as Values).given, (value as Values).real)) return;
    await pulumi.log.warn(
      `${subject}: ${key} is an output, not an input. The value that you gave was not sent, and the real one differs.`,
      resource,
    );
  };
  // A value that fails is reported by whoever made it.
  compare().catch(() => undefined);
}

/** Whether the real value has all that was given. The plugins convert between text, numbers and booleans. */
function agrees(given: unknown, real: unknown): boolean {
  if (given === undefined || given === null || real === undefined) return true;
  if (!isHolder(given) || !isHolder(real)) return textOf(given) === textOf(real);
  if (Array.isArray(given) && given.length !== real.length) return false;
  return Object.keys(given).every((key) => agrees(given[key], real[key] ?? null));
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}
