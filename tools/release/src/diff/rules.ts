/**
 * What a difference in each field of the model means to users. A program is taken to write inputs and read outputs.
 * Each table has a key for every field of its type, so a field added to the model does not compile until it has a rule.
 */
import { isDeepStrictEqual } from "node:util";
import {
  elementOf,
  type Entity,
  type Field,
  type Fields,
  type Model,
  type ObjectType,
  outlineOf,
} from "@keelson/model";
import type { Plugin } from "@keelson/utilities";
import { code, type Finding, type Reach } from "./change";

type Findings = Finding | false | undefined | Findings[];

/** A rule runs only when its field differs. A string in its place says why the field needs none. */
type Rules<T> = { [Key in keyof Required<T>]: ((before: T, after: T) => Findings) | string };

const found =
  (kind: Finding["class"], usualReach: Reach) =>
  (what: string, reach = usualReach): Finding => ({ class: kind, what, reach });
export const breaking = found("breaking", "held");
const risky = found("risky", "held");
export const added = found("new", "none");
const other = found("other", "none");
const deprecated = found("deprecated", "held");

export function apply<T extends object>(rules: Rules<T>, before: T, after: T): Finding[] {
  const flat = (findings: Findings): Finding[] =>
    Array.isArray(findings) ? findings.flatMap(flat) : findings ? [findings] : [];
  return (Object.keys(rules) as (keyof T)[]).flatMap((key) => {
    const rule = rules[key];
    return typeof rule === "string" || isDeepStrictEqual(before[key], after[key]) ? [] : flat(rule(before, after));
  });
}

export const NOW_REPLACES = "now forces replacement";

const PAIRED = "The comparison pairs these up, and reports what is left over.";
const IN_NAME = "Follows from the name.";
const documentation = (): Finding => other("documentation changed");
const knowledge = (): Finding => other("what tests know of it changed");
const valueRule = (): Finding => other("value rules changed");

function deprecation(before: Entity | Field, after: Entity | Field): Findings {
  if (before.deprecated === undefined) return deprecated("deprecated");
  if (after.deprecated !== undefined) return documentation();
  return before.name === after.name && other("no longer deprecated");
}

/** A rule that lapses with one of its inputs is no news beside the loss of that input. */
function rulesBetweenInputs(before: Fields, after: Fields): Findings {
  const inputs = [before, after].map(({ fields }) => fields.filter(({ facts }) => facts.input).map(({ name }) => name));
  const [was, is] = [before, after].map(({ rules }) =>
    rules.filter(({ properties }) => properties.every((name) => inputs.every((names) => names.includes(name)))),
  );
  return !isDeepStrictEqual(was, is) && valueRule();
}

export function takeovers(aliases: string[] = []): Finding[] {
  return aliases.map((token) => added(`takes over resources of type ${code(token)} by an alias`));
}

export const modelRules: Rules<Model> = {
  plugin: (before, after) => apply(pluginRules, before.plugin, after.plugin),
  entities: PAIRED,
  removals: documentation,
  unusedCommon: "Never reaches a package.",
};

const pluginRules: Rules<Plugin> = {
  name: (_, { name }) => risky(`now named ${code(name)}`, "all"),
  version: (before, after) => other(`version ${code(after.version)}, was ${code(before.version)}`, "all"),
  downloadUrl: (_, { downloadUrl }) =>
    risky(`now downloaded from ${downloadUrl ? code(downloadUrl) : "Pulumi's default source"}`, "all"),
  unproven: "Never true of a package that is released.",
  locate: "Exists only at run time.",
};

export const entityRules: Rules<Entity> = {
  kind: PAIRED,
  name: (_, { name }) => breaking(`renamed to ${code(name)}`),
  module: IN_NAME,
  member: IN_NAME,
  file: IN_NAME,
  token(before, after) {
    if (after.kind !== "resource") return before.name === after.name && other("has a new token");
    if (after.aliases?.includes(before.token)) return other("moved with an alias, so resources are kept", "all");
    return risky(`moved to ${code(after.token)} with no alias, so resources are deleted and created anew`);
  },
  aliases(before, after) {
    const [was, is] = [before, after].map(({ token, aliases = [] }) => [token, ...aliases]) as [string[], string[]];
    const lost = before.aliases?.filter((token) => !is.includes(token));
    const gained = after.aliases?.filter((token) => !was.includes(token));
    return [
      lost?.map((token) => ({ ...risky(`no longer takes over resources of type ${code(token)}`), token })),
      takeovers(gained),
    ];
  },
  terraformConfig: (_, after) =>
    after.terraformConfig ? added("gains `terraformConfig()`") : breaking("loses `terraformConfig()`"),
  fields: PAIRED,
  rules: rulesBetweenInputs,
  deprecated: deprecation,
  description: documentation,
  terraform: documentation,
  import: documentation,
  id: knowledge,
  importId: knowledge,
  finds: knowledge,
  example: documentation,
  exampleAfter: documentation,
};

export const fieldRules: Rules<Field> = {
  name: (_, { name }) => breaking(`renamed to ${code(name)}`),
  path: IN_NAME,
  type: typeChange,
  facts: (before, after) => apply(factRules, before.facts, after.facts),
  readable(before, after) {
    if (!after.readable) return breaking("no longer an output");
    if (!before.readable) return added("can now be read");
    return after.readable === "required" ? added("output now always set") : breaking("output now optional");
  },
  deprecated: deprecation,
  description: documentation,
  notSecret: "A note for maintainers.",
  optional: "Users see it as `input`.",
  takes: "Follows from `idOf`.",
  schemaReplaces: "Users see it as `replaces`.",
  replacesWhen: documentation,
};

const objectRules: Rules<ObjectType> = {
  name: (before, after) => breaking(`its type ${code(before.name)} is now named ${code(after.name)}`),
  fields: PAIRED,
  rules: rulesBetweenInputs,
};

const changedDefault = (label: string, before: unknown, after: unknown): Finding => {
  const [was, is] = [before, after].map((value) => (value === undefined ? "none" : code(JSON.stringify(value))));
  // State does not show whether a setting was given or came from its default.
  return risky(`${label} changed from ${was} to ${is}`, "all");
};

const factRules: Rules<Field["facts"]> = {
  input(before, after) {
    if (!after.input) return breaking("no longer an input", "set");
    if (after.input === "required") return breaking("now a required input", "unset");
    return added(before.input ? "input now optional" : "can now be set");
  },
  output: "Users see it as `readable`.",
  secret(before, after) {
    if (!after.secret) return risky("no longer secret");
    return before.secret ? other(`now marked secret by the ${after.secret}`) : added("now secret", "held");
  },
  mayBeEmpty: (before, after) =>
    before.input === after.input &&
    (after.mayBeEmpty ? added("may now be empty") : after.secret && risky("may no longer be empty", "set")),
  replaces: (before, after) =>
    before.input &&
    after.input &&
    (after.replaces ? risky(NOW_REPLACES, "set") : added("no longer forces replacement", "set")),
  env: (before, after) => changedDefault("environment variables", before.env, after.env),
  default: (before, after) => changedDefault("default", before.default, after.default),
  unordered: knowledge,
  autoNamed: (before, after) => before.input === after.input && knowledge(),
  pluginDefault: knowledge,
  serviceDefault: knowledge,
  values: valueRule,
  ignoreCase: valueRule,
  unverified: valueRule,
  min: valueRule,
  max: valueRule,
  minLength: valueRule,
  maxLength: valueRule,
  minItems: valueRule,
  maxItems: valueRule,
  pattern: valueRule,
  format: valueRule,
  keys: valueRule,
  idOf: valueRule,
  sample: valueRule,
};

function typeChange(before: Field, after: Field): Findings {
  const [was, is] = [outlineOf(before.type), outlineOf(after.type)];
  const [element, newElement] = [elementOf(before.type), elementOf(after.type)];
  if (was !== is) {
    const isWidened = typeof element === "string" && is === was.replace(/\w+(?=[[\]>]*$)/, "any");
    return (isWidened && !before.readable ? added : breaking)(`type changed from ${code(was)} to ${code(is)}`);
  }
  if (typeof element !== "string" && typeof newElement !== "string") return apply(objectRules, element, newElement);
  if (newElement === "number") return added("may now be a fraction");
  return before.facts.input ? risky("must now be a whole number", "set") : other("now a whole number");
}
