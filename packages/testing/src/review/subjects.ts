/** What a review is given. It may come from a test, from deployed state or from a real preview. */
import type { Descriptor } from "@keelson/utilities";
import type { ResourceKind } from "../engine/records";
import { type Values, WIRE_UNKNOWN } from "../engine/wire";

/** A function's call. Values are in their wire form. */
export interface Request {
  readonly type: string;
  readonly descriptor?: Descriptor;
  /** As the program gave them. */
  readonly inputs: Values;
  readonly outputs: Values;
  /** The URN of an explicit provider. */
  readonly provider?: string;
}

export interface Subject extends Request {
  readonly kind: ResourceKind;
  readonly name: string;
  readonly urn: string;
  readonly id?: string;
  /** The inputs with the plugin's defaults and automatic name. */
  readonly checked?: Values;
  readonly parent?: string;
  readonly dependencies: readonly string[];
  readonly propertyDependencies?: Readonly<Record<string, readonly string[] | undefined>>;
  /** It comes from a state, so all its inputs are there. */
  readonly isDeployed?: true;
  readonly options: { readonly importId?: string };
}

export const isSubject = (request: Request): request is Subject => "urn" in request;

/** An id that nothing can know yet is stood in for by the URN, which nothing else can equal. */
export function idOf({ id, urn }: Subject): string {
  return id && id !== WIRE_UNKNOWN ? id : urn;
}

export const standsForId = (text: string): boolean => text.startsWith("urn:pulumi:");

/** What is known of the text in a stack. */
export interface Evidence {
  /** Whether any part of it was made up. */
  hasInvented(text: string): boolean;
  /** Whether a number in a top-level input may have been made up for a lookup. */
  mayHaveFound?(number: number, subject: Subject, key: string): boolean;
  /** Takes the secrets out. */
  redact(text: string): string;
  /** Nothing tells which values are secret, so none may be quoted. */
  readonly hidesValues?: true;
}

const LONGEST_QUOTE = 60;

/** A value for a message. A function's arguments arrive with no sign of which were secret, so all text is redacted. */
export function quote(value: unknown, evidence: Evidence): string {
  if (evidence.hidesValues) return "[hidden]";
  const text = evidence.redact(typeof value === "string" ? value : JSON.stringify(value ?? null));
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 1)}…` : text;
  return typeof value === "string" ? JSON.stringify(short) : short;
}

export function labelOf({ descriptor, type, name }: Pick<Subject, "descriptor" | "type" | "name">): string {
  return `${descriptor?.name ?? type} ${JSON.stringify(name)}`;
}
