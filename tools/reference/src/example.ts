/** Prints an overlay's `example` as a complete program, with the stack config that it needs. */
import {
  Code,
  elementOf,
  type Entity,
  type Field,
  type Fields,
  InputError,
  lines,
  literal,
  lowerCamel,
  type Model,
  parseTarget,
  takesArgs,
  upperFirst,
} from "@keelson/model";
import { format } from "prettier";
import reservedIdentifiers from "reserved-identifiers";

export interface Example {
  program: string;
  settings: Setting[];
}

/** A key of stack config. A secret has no value, since the reader supplies it. */
export interface Setting {
  key: string;
  field: Field;
  value?: string;
}

const SECRET = "@secret";
const RESERVED = [...reservedIdentifiers({ includeGlobalProperties: true }), "pulumi", "config"];

export async function exampleOf(entity: Entity, model: Model): Promise<Example> {
  const { statements, settings, builders } =
    entity.kind === "config" ? configExample(entity, model) : new Program(model, entity);
  const readsConfig = entity.kind !== "config" && settings.length > 0;
  const { name } = model.plugin;
  const sections = [
    lines(
      readsConfig && 'import * as pulumi from "@pulumi/pulumi";',
      `import * as ${name} from "@keelson/${name}";`,
      ...[...builders].map((builder) => `import { ${builder} } from "@keelson/${name}/${builder}";`),
    ),
    ...(readsConfig ? ["const config = new pulumi.Config();"] : []),
    ...statements,
  ];
  return { program: await format(sections.join("\n\n"), { parser: "typescript", printWidth: 88 }), settings };
}

/** Sets what the provider's example passes, and reads back what is not secret. */
function configExample(
  { fields, example = {} }: Entity,
  { plugin }: Model,
): Pick<Program, "statements" | "settings" | "builders"> {
  const settings = fields
    .filter(({ name }) => name in example)
    .map((field): Setting => {
      const given = example[field.name];
      const text = typeof given === "string" ? given : JSON.stringify(given);
      return { key: `${plugin.name}:${field.name}`, field, value: given === SECRET ? undefined : text };
    });
  const reads = settings
    .filter(({ field, value }) => value !== undefined && !field.facts.secret)
    .map(({ field: { name } }) => `export const ${name} = ${plugin.name}.config.${name};`);
  return { statements: [lines(...reads)], settings, builders: new Set() };
}

/** The declaration of an entity, after those of the resources that it refers to. */
class Program {
  readonly statements: string[] = [];
  readonly settings: Setting[] = [];
  readonly builders = new Set<string>();
  private readonly variables = new Map<Entity, string>();

  constructor(
    private readonly model: Model,
    subject: Entity,
  ) {
    this.declare(subject, []);
  }

  private declare(entity: Entity, waiting: Entity[]): string {
    const chain = [...waiting, entity];
    if (waiting.includes(entity)) {
      throw new InputError(`Examples refer to each other in a circle: ${chain.map(({ name }) => name).join(" > ")}`);
    }
    const known = this.variables.get(entity);
    if (known) return known;

    const args = this.arguments(entity, chain);
    const dependsOn = entity.exampleAfter?.map((name) => new Code(this.declare(this.named(name, chain), chain)));
    const options = dependsOn ? [literal({ dependsOn })] : [];
    const isFunction = entity.kind === "function";
    const noun = lowerCamel(isFunction ? entity.member.replace(/^get(?=[A-Z])/, "") : entity.member);
    const taken = [...RESERVED, this.model.plugin.name, ...this.variables.values()];
    const variable = unused(noun, `${isFunction ? "found" : "other"}${upperFirst(noun)}`, taken);
    this.variables.set(entity, variable);

    const callee = `${this.model.plugin.name}.${entity.name}`;
    const name = variable.replace(/[A-Z]+/g, (capitals) => `-${capitals.toLowerCase()}`);
    const value = isFunction
      ? `${callee}Output(${[...(takesArgs(entity) ? [args] : []), ...options].join(", ")})`
      : `new ${callee}(${[literal(name), args, ...options].join(", ")})`;
    this.statements.push(`const ${variable} = ${value};`);
    return variable;
  }

  /** An object in place of text is the argument of the builder of that name, whose result is spread. */
  private arguments(entity: Entity, chain: Entity[]): string {
    const isBuilt = ([name, value]: [string, unknown]): boolean =>
      typeof value === "object" && entity.fields.some((field) => field.name === name && field.type === "string");
    const given = Object.entries(entity.example ?? {});
    const spreads = given.filter(isBuilt).map(([name, value]) => {
      this.builders.add(name);
      return `...${name}(${literal(value)}),`;
    });
    const rest = literal(this.object(Object.fromEntries(given.filter((each) => !isBuilt(each))), entity, chain));
    return `{${spreads.join("")}${rest.slice(1)}`;
  }

  private object(example: object, { fields }: Fields, chain: Entity[]): object {
    const members = Object.entries(example).map(([name, value]): [string, unknown] => {
      const field = fields.find((each) => each.name === name);
      if (!field) throw new InputError(`${chain.at(-1)?.name}: its example sets ${name}, which is no input`);
      return [name, this.value(value, field, field.type, name, chain)];
    });
    return Object.fromEntries(members);
  }

  private value(value: unknown, field: Field, type: Field["type"], key: string, chain: Entity[]): unknown {
    if (value === SECRET) return this.secret(key, field);
    if (typeof value === "string") return value.startsWith("@") ? this.reference(value, field, chain) : text(value);
    if (typeof value !== "object" || value === null || typeof type === "string") return value;
    if ("fields" in type) return this.object(value, type, chain);
    const inner = "list" in type ? type.list : type.map;
    if (Array.isArray(value)) return value.map((item) => this.value(item, field, inner, key, chain));
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, this.value(item, field, inner, name, chain)]),
    );
  }

  private secret(name: string, field: Field): Code {
    const taken = this.settings.map(({ key }) => key);
    const key = unused(name, `other${upperFirst(name)}`, taken);
    this.settings.push({ key, field });
    return new Code(`config.requireSecret(${literal(key)})`);
  }

  private named(name: string, chain: Entity[]): Entity {
    const found = this.model.entities.find((entity) => entity.name === name);
    if (!found) throw new InputError(`${chain.at(-1)?.name}: its example refers to ${name}, which is not in the spec`);
    return found;
  }

  private reference(reference: string, field: Field, chain: Entity[]): Code {
    const { entity: name, path } = parseTarget(reference.slice(1));
    const source = this.named(name, chain);
    const output = `${this.declare(source, chain)}.${accessor(source, path) || "id"}`;
    const wanted = elementOf(field.type);
    // Every id is a string, even where the service and the input take a number.
    return new Code(path.length === 0 && wanted === "integer" ? `${output}.apply(Number)` : output);
  }
}

/** The path to an output, through the first element of each list on the way. */
function accessor({ fields }: Fields, [name = "", ...rest]: readonly string[]): string {
  const type = fields.find((field) => field.name === name)?.type;
  if (!type || rest.length === 0) return name;
  const element = elementOf(type);
  const step = typeof type === "object" && "list" in type ? `${name}[0]` : name;
  return typeof element === "string" ? step : `${step}.${accessor(element, rest)}`;
}

/** `name`, or else `alternative`, numbered if need be. */
function unused(name: string, alternative: string, taken: string[]): string {
  if (!taken.includes(name)) return name;
  let candidate = alternative;
  for (let number = 2; taken.includes(candidate); number++) candidate = `${alternative}${number}`;
  return candidate;
}

/** Several lines read best as a template literal, which keeps no other control character for certain. */
function text(value: string): string | Code {
  if (!value.trimEnd().includes("\n") || /[^\n\x20-\x7e]/.test(value)) return value;
  return new Code(`\`${value.replace(/[\\`]|\$(?=\{)/g, "\\$&")}\``);
}
