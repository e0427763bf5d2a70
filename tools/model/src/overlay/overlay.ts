/** Reads a package's overlay folder. docs/contributing/overlay.md describes the format. */
import path from "node:path";
import type { Format, Removal, RuleKind } from "@keelson/utilities";
import { parse } from "yaml";
import { z } from "zod";
import { InputError, reading, validated } from "../support/errors";
import { readFolder } from "../support/files";

const FORMATS: { [F in Format]: F } = {
  base64: "base64",
  cidr: "cidr",
  duration: "duration",
  email: "email",
  hostname: "hostname",
  ip: "ip",
  ipOrCidr: "ipOrCidr",
  ipv4: "ipv4",
  ipv6: "ipv6",
  json: "json",
  mac: "mac",
  timeOfDay: "timeOfDay",
  timestamp: "timestamp",
  url: "url",
  uuid: "uuid",
  yaml: "yaml",
};
const RULE_KINDS: RuleKind[] = ["conflicts", "exactlyOne", "atLeastOne", "together", "requires", "jsonFlag"];

const text = z.string().trim().min(1);
const count = z.int().nonnegative();
const pattern = z.string().refine((source) => {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}, "is not a regular expression");

const rules = z.array(z.partialRecord(z.enum(RULE_KINDS), z.array(z.string()).min(2)));

/** `false` drops a rule that would be inherited. */
const droppable = <T extends z.ZodType>(rule: T): z.ZodOptional<z.ZodUnion<readonly [T, z.ZodLiteral<false>]>> =>
  z.union([rule, z.literal(false)]).optional();

export const valueRules = {
  values: droppable(z.array(z.union([z.string(), z.number()])).min(1)),
  ignoreCase: z.boolean().optional(),
  min: droppable(z.number()),
  max: droppable(z.number()),
  minLength: droppable(count),
  maxLength: droppable(count),
  minItems: droppable(count),
  maxItems: droppable(count),
  pattern: droppable(pattern),
  format: droppable(z.enum(FORMATS)),
  keys: droppable(z.array(z.string()).min(1)),
  unverified: droppable(z.literal(true)),
  idOf: droppable(z.array(z.string()).min(1)),
};

const literal = z.union([z.string(), z.number(), z.boolean()]);

/** What a plugin does with one input. It is seldom true of another property of that name, so little inherits it. */
export const behaviours = {
  replaces: droppable(z.union([text, z.strictObject({ when: text })])),
  // Since `false` can be a default, `null` drops one.
  default: literal.nullish(),
  serviceDefault: literal.nullish(),
  optional: droppable(text),
  unordered: z.boolean().optional(),
  autoNamed: z.boolean().optional(),
};

const ID_FORM = /^([^{}<>]|\{[\w.]+\}|<(uuid|number|text|(hex|chars):[1-9]\d*)>)+$/;
const idForm = z
  .string()
  .regex(ID_FORM, "may hold only text, {property}, <uuid>, <hex:N>, <chars:N>, <number> and <text>");
const idForms = z.preprocess((forms) => (Array.isArray(forms) ? (forms as unknown) : [forms]), z.array(idForm).min(1));

const propertyEntry = z.preprocess(
  (entry) => (typeof entry === "string" ? { description: entry } : entry),
  z.strictObject({
    description: text.optional(),
    like: text.optional(),
    deprecated: text.optional(),
    secret: droppable(text),
    notSecret: text.optional(),
    mayBeEmpty: text.optional(),
    sample: literal.optional(),
    rules: rules.optional(),
    ...valueRules,
    ...behaviours,
  }),
);
const propertyEntries = z.record(z.string(), propertyEntry);

const entityEntry = z.strictObject({
  description: text.optional(),
  like: text.optional(),
  deprecated: text.optional(),
  terraform: text.optional(),
  import: droppable(text),
  id: idForms.optional(),
  importId: idForms.optional(),
  finds: droppable(text),
  example: z.record(z.string(), z.json()).optional(),
  exampleAfter: z.array(text).optional(),
  rules: rules.optional(),
  properties: propertyEntries.optional(),
});

/** Advice by name, under the version that removed it. */
const removals = z
  .record(z.string().regex(/^\d+\.\d+\.\d+$/), z.record(z.string(), text))
  .transform((versions) =>
    Object.entries(versions).flatMap(([version, names]) =>
      Object.entries(names).map(([name, advice]): Removal => ({ name, version, advice })),
    ),
  );

export type RuleEntries = z.infer<typeof rules>;
export type PropertyEntry = z.infer<typeof propertyEntry>;
export type EntityEntry = z.infer<typeof entityEntry>;

export interface Overlay {
  /** By the name that users type, such as `compute.Instance`. */
  entities: Map<string, EntityEntry>;
  /** By the end of a property's path, for properties that mean the same wherever they appear. */
  common: Map<string, PropertyEntry>;
  removals?: Removal[];
}

export function readOverlay(folder: string): Overlay {
  const overlay: Overlay = { entities: new Map(), common: new Map() };
  for (const [name, content] of readFolder(folder, "**/*.{yaml,yml}")) {
    const file = path.join(folder, name);
    const document = reading(file, (): unknown => parse(content) ?? {});
    const stem = path.parse(name).name;
    if (stem === "removed") overlay.removals = validated(removals, document, file);
    else if (stem === "common") add(overlay.common, validated(propertyEntries, document, file), file);
    else add(overlay.entities, validated(z.record(z.string(), entityEntry), document, file), file);
  }
  return overlay;
}

function add<T>(known: Map<string, T>, entries: Record<string, T>, file: string): void {
  for (const [key, entry] of Object.entries(entries)) {
    if (known.has(key)) throw new InputError(`${file}: ${key}: already has an entry in another file`);
    known.set(key, entry);
  }
}
