/** Settles what the page of a resource, function, provider or config says. The templates in ../site only lay it out. */
import {
  allFields,
  behaviourSentences,
  elementOf,
  type Entity,
  type Field,
  type Fields,
  type Model,
  outlineOf,
  ruleSentence,
  valueSentences,
} from "@keelson/model";
import { quote } from "shlex";
import { exampleOf, type Setting } from "./example";
import { highlight } from "./highlight";
import { type Linker, type Span, spansOf } from "./prose";

export interface EntityPage extends Pick<Entity, "kind" | "name" | "member" | "token" | "aliases" | "terraform"> {
  url: string;
  description: Span[];
  deprecated?: Span[];
  import?: Span[] | false;
  /** Highlighted, and so already escaped. */
  html: { program: string; commands: string; importCommand: string };
  inputs: Section;
  /** The outputs that are not inputs as well. */
  outputs: Section;
  /** The inputs that come back as outputs. */
  echoed: Row[];
  nested: NestedSection[];
}

interface Section {
  rules: Span[][];
  rows: Row[];
}

interface NestedSection extends Section {
  path: readonly string[];
  anchor: string;
  typeName: string;
  owner: Row;
}

interface Row {
  name: string;
  /** The properties that it is inside. */
  parents: readonly string[];
  anchor: string;
  type: string;
  /** The section that lists the properties inside this one. */
  typeAnchor?: string;
  isRequired: boolean;
  /** Marked only where it stands among inputs. */
  isOutputOnly: boolean;
  mayBeAbsent: boolean;
  isSecret: boolean;
  replaces?: Field["facts"]["replaces"];
  /** What it is when unset, as code. */
  fallback?: string;
  description: Span[];
  facts: Span[];
  deprecated?: Span[];
}

export async function entityPage(entity: Entity, model: Model, url: string, link: Linker): Promise<EntityPage> {
  const { kind, name, member, token, aliases, terraform, deprecated } = entity;
  const { program, settings } = await exampleOf(entity, model);
  // Users write stack config, although to a program its keys are outputs.
  const settable = new Set(kind === "config" ? allFields(entity) : inputsOf(entity));
  const isInput = (field: Field): boolean => settable.has(field);
  const rowOf = (field: Field, amongInputs: boolean): Row => row(field, isInput(field), amongInputs, link);
  const sectionOf = ({ fields, rules }: Fields): Section => ({
    rules: (fields.some(isInput) ? rules : []).map((rule) => spansOf(ruleSentence(rule))),
    rows: fields.toSorted((a, b) => rank(a) - rank(b)).map((field) => rowOf(field, fields.some(isInput))),
  });
  const inputs = entity.fields.filter(isInput);
  const description =
    kind === "config"
      ? `The default provider's settings, under \`${model.plugin.name}:\` in stack config. A program reads them from \`${model.plugin.name}.config\`.`
      : entity.description;

  return {
    ...{ kind, name, member, token, aliases, terraform, url },
    description: spansOf(description ?? "", link),
    deprecated: deprecated === undefined ? undefined : spansOf(deprecated, link),
    import: typeof entity.import === "string" ? spansOf(entity.import, link) : entity.import,
    html: {
      program: highlight(program.trimEnd(), "typescript"),
      commands: highlight(settings.map(commandOf).join("\n"), "bash"),
      importCommand: highlight(`pulumi import ${quote(token)} NAME ID`, "bash"),
    },
    inputs: sectionOf({ fields: inputs, rules: entity.rules }),
    outputs: sectionOf({ fields: entity.fields.filter((field) => !isInput(field)), rules: [] }),
    echoed: inputs.filter(({ readable }) => readable).map((field) => rowOf(field, true)),
    nested: allFields(entity).flatMap((field): NestedSection[] => {
      const type = elementOf(field.type);
      if (typeof type === "string") return [];
      const owner = rowOf(field, false);
      return [{ ...sectionOf(type), path: field.path, anchor: typeAnchorOf(field), typeName: type.name, owner }];
    }),
  };
}

/** The inputs at every depth. Inside a computed output, the spec marks as inputs what only `get` accepts. */
function inputsOf({ fields }: Fields): Field[] {
  return fields
    .filter(({ facts }) => facts.input)
    .flatMap((field) => {
      const element = elementOf(field.type);
      return typeof element === "string" ? [field] : [field, ...inputsOf(element)];
    });
}

/** Required inputs come first, and outputs last. */
function rank({ facts }: Field): number {
  return ["required", "optional", undefined].indexOf(facts.input);
}

function row(field: Field, isInput: boolean, amongInputs: boolean, link: Linker): Row {
  const { name, path, facts, description = "", deprecated } = field;
  const sentences = isInput
    ? [...valueSentences(field, { withValues: true }), ...behaviourSentences(field)]
    : behaviourSentences({ facts: { secret: facts.secret } });
  // An allowed value such as `User` is not the resource of that name.
  const literals = [...(facts.values ?? []), ...(facts.keys ?? [])];
  const spans = (text: string): Span[] => spansOf(text, (code) => (literals.includes(code) ? undefined : link(code)));
  return {
    name,
    parents: path.slice(0, -1),
    anchor: `property-${path.join(".")}`,
    // Nested types' names run to 90 characters.
    type: outlineOf(field.type),
    typeAnchor: typeof elementOf(field.type) === "string" ? undefined : typeAnchorOf(field),
    isRequired: isInput && facts.input === "required",
    isOutputOnly: amongInputs && !isInput,
    mayBeAbsent: !isInput && facts.output === "optional",
    isSecret: facts.secret !== undefined,
    ...(isInput && { replaces: facts.replaces, fallback: fallbackOf(facts) }),
    description: spans(description),
    facts: spans(sentences.join(" ")),
    deprecated: deprecated === undefined ? undefined : spans(deprecated),
  };
}

function fallbackOf({ env, autoNamed, ...facts }: Field["facts"]): string | undefined {
  const value = facts.default ?? facts.pluginDefault ?? facts.serviceDefault ?? "";
  return env?.[0] ? `$${env[0]}` : autoNamed ? "automatic" : value === "" ? undefined : JSON.stringify(value);
}

function typeAnchorOf({ path }: Field): string {
  return `type-${path.join(".")}`;
}

function commandOf({ key, field, value }: Setting): string {
  if (value !== undefined)
    return `pulumi config set ${quote(key)} ${value.startsWith("-") ? "-- " : ""}${quote(value)}`;
  const rules = valueSentences(field, { withValues: true }).join(" ").replace(/\s+/g, " ");
  return `${rules && `# ${rules}\n`}pulumi config set --secret ${quote(key)}`;
}
