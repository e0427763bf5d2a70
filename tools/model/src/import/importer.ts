/** Reduces a Pulumi package schema to its facts. */
import { isDeepStrictEqual } from "node:util";
import type { Presence } from "@keelson/utilities";
import { InputError, placeOf, validated } from "../support/errors";
import { byKey, splitToken, upperFirst } from "../names";
import { inNameOrder, namingOf } from "../spec";
import type { Spec, SpecEntity, SpecProperties, SpecProperty, SpecType } from "../spec";
import { packageSchema, type Schema, type SchemaProperties, type SchemaProperty, type SchemaType } from "./schema";

type Place = readonly string[];
type Side = "input" | "output";

/** The properties that a schema lists for one side of an object. */
interface Listing {
  side: Side;
  place: Place;
  properties?: SchemaProperties;
  required?: readonly string[];
}

/** Names of the files and exports that every package has. */
const RESERVED = ["index", "types", "utilities", "config", "plugin", "package", "resources", "invokes"];

/** `source` names the schema in errors. */
export function importSchema(document: unknown, version: string, source: string): Spec {
  return new Importer(validated(packageSchema, document, source), source).spec(version);
}

class Importer {
  private readonly typeOwners = new Map<string, SpecEntity>();
  private readonly typesBeingRead = new Set<string>();

  constructor(
    private readonly schema: Schema,
    private readonly source: string,
  ) {}

  spec(version: string): Spec {
    const { name, pluginDownloadURL: downloadUrl } = this.schema;
    const members = [...this.resources(), ...this.functions()];
    const provider = this.provider();
    this.checkNames([provider, ...members]);
    return {
      plugin: { name, version, ...(downloadUrl && { downloadUrl }) },
      entities: inNameOrder([provider, this.config(), ...members]),
    };
  }

  private provider(): SpecEntity {
    const { inputProperties, requiredInputs, properties, required, methods } = this.schema.provider ?? {};
    const token = `pulumi:providers:${this.schema.name}`;
    return this.entity({ kind: "provider", token, ...(methods?.terraformConfig && { terraformConfig: true }) }, [
      { side: "input", place: ["provider", "inputProperties"], properties: inputProperties, required: requiredInputs },
      { side: "output", place: ["provider", "properties"], properties, required },
    ]);
  }

  private config(): SpecEntity {
    const properties = this.schema.config?.variables;
    return this.entity({ kind: "config", token: `${this.schema.name}:config` }, [
      { side: "output", place: ["config", "variables"], properties },
    ]);
  }

  private resources(): SpecEntity[] {
    return Object.entries(this.schema.resources ?? {}).map(([token, resource]) => {
      const { inputProperties, requiredInputs, properties, required, stateInputs, deprecationMessage } = resource;
      const place = ["resources", token];
      const aliases = resource.aliases?.map(({ type }) => type);
      const entity = this.entity(
        {
          kind: "resource",
          token,
          ...(aliases?.length && { aliases }),
          ...(deprecationMessage && { deprecated: true }),
        },
        [
          {
            side: "input",
            place: [...place, "inputProperties"],
            properties: inputProperties,
            required: requiredInputs,
          },
          { side: "output", place: [...place, "properties"], properties, required },
        ],
      );
      for (const key of Object.keys(entity.properties)) {
        if (key === "id" || key === "urn") this.refuse([...place, "properties", key], "is a name that Pulumi reserves");
      }
      // The state that `get` takes is derived from the properties.
      for (const key of Object.keys(stateInputs?.properties ?? {})) {
        if (!Object.hasOwn(entity.properties, key)) {
          this.refuse([...place, "stateInputs", "properties", key], "is neither an input nor an output");
        }
      }
      return entity;
    });
  }

  private functions(): SpecEntity[] {
    return Object.entries(this.schema.functions ?? {})
      .filter(([token]) => !token.startsWith("pulumi:providers:"))
      .map(([token, { inputs, outputs, deprecationMessage }]) =>
        this.entity({ kind: "function", token, ...(deprecationMessage && { deprecated: true }) }, [
          { ...inputs, side: "input", place: ["functions", token, "inputs", "properties"] },
          { ...outputs, side: "output", place: ["functions", token, "outputs", "properties"] },
        ]),
      );
  }

  private entity(head: Omit<SpecEntity, "properties" | "types">, listings: Listing[]): SpecEntity {
    const entity: SpecEntity = { ...head, properties: {}, types: {} };
    for (const listing of listings) entity.properties = this.merged(entity.properties, listing, entity);
    entity.types = Object.fromEntries(byKey(Object.entries(entity.types)));
    return entity;
  }

  /** Adds one side's listing to what is known of an object. The sides must agree on every shared fact. */
  private merged(known: SpecProperties, listing: Listing, owner: SpecEntity): SpecProperties {
    const { side, place, properties = {}, required = [] } = listing;
    const unknown = required.find((key) => !Object.hasOwn(properties, key));
    if (unknown !== undefined) this.refuse(place, `lacks "${unknown}", which is listed as required`);

    const result = new Map(Object.entries(known));
    for (const [key, declared] of Object.entries(properties)) {
      const here = [...place, key];
      const earlier = result.get(key);
      const presence: Presence = required.includes(key) ? "required" : "optional";
      const type = this.type(declared, here, side, owner);
      if (earlier && !isDeepStrictEqual(earlier.type, type)) this.refuse(here, "has another type as an input");
      const facts = this.facts(declared, here, owner);
      const { input, output, ...rest } = { ...earlier, type, ...facts, [side]: presence };
      result.set(key, { ...rest, ...(input && { input }), ...(output && { output }) });
    }
    return Object.fromEntries(byKey(result));
  }

  private facts(declared: SchemaProperty, place: Place, { kind }: SpecEntity): Partial<SpecProperty> {
    const env = declared.defaultInfo?.environment;
    const isSetting = (kind === "provider" || kind === "config") && this.typesBeingRead.size === 0;
    if (!isSetting && (env || declared.default !== undefined)) {
      this.refuse(place, "has a default, which is supported only on provider settings");
    }
    return {
      ...(declared.secret && { secret: true }),
      // Schemas flag some arguments of functions too, where nothing can be replaced.
      ...(declared.willReplaceOnChanges && kind !== "function" && { replaces: true }),
      ...(declared.deprecationMessage && { deprecated: true }),
      ...(env?.length && { env }),
      ...(declared.default !== undefined && { default: declared.default }),
    };
  }

  private type(declared: SchemaType, place: Place, side: Side, owner: SpecEntity): SpecType {
    const { type, $ref, items, additionalProperties = { type: "string" } } = declared;
    if ($ref === "pulumi.json#/Any") return "any";
    if ($ref !== undefined) return this.namedType($ref, place, side, owner);
    if (type === undefined || type === "ref") this.refuse(place, "has no type");
    if (type === "object")
      return { map: this.type(additionalProperties, [...place, "additionalProperties"], side, owner) };
    if (type !== "array") return type;
    if (!items) this.refuse(place, "is an array without items");
    return { list: this.type(items, [...place, "items"], side, owner) };
  }

  private namedType(ref: string, place: Place, side: Side, owner: SpecEntity): SpecType {
    const token = ref.replace(/^#\/types\//, "").replaceAll("%2F", "/");
    const types = this.schema.types ?? {};
    const declared = Object.hasOwn(types, token) ? types[token] : undefined;
    if (!declared) this.refuse(place, `refers to ${ref}, which is not a type of this schema`);
    if (this.typesBeingRead.has(token)) this.refuse(place, `makes ${token} recursive, which is not supported`);
    const { module, member } = splitToken(token);
    if (module !== namingOf(owner).module) this.refuse(place, `refers to ${token} of another module`);
    const otherOwner = this.typeOwners.get(token) ?? owner;
    if (otherOwner !== owner) this.refuse(place, `shares ${token} with ${otherOwner.token}, which is not supported`);
    this.typeOwners.set(token, owner);

    const name = upperFirst(member);
    const { requiredInputs, requiredOutputs } = declared.language?.nodejs ?? {};
    // A resource's outputs are inputs too, as the state that `get` takes.
    const sides: Side[] = owner.kind === "resource" && side === "output" ? ["input", "output"] : [side];
    this.typesBeingRead.add(token);
    for (const each of sides) {
      const known = owner.types[name] ?? {};
      if (Object.values(known).some((property) => property[each])) continue;
      const required = (each === "input" ? requiredInputs : requiredOutputs) ?? declared.required;
      const listing = { side: each, place: ["types", token, "properties"], properties: declared.properties, required };
      owner.types[name] = this.merged(known, listing, owner);
    }
    this.typesBeingRead.delete(token);
    return { object: name };
  }

  /** File names must differ in more than case, since many file systems ignore it. */
  private checkNames(entities: SpecEntity[]): void {
    const taken = new Map(RESERVED.map((name) => [name, "a name that every package has"]));
    const modules = new Set(entities.map((entity) => namingOf(entity).module.toLowerCase()));
    for (const entity of entities) {
      const { module, file } = namingOf(entity);
      const place = [`${entity.kind}s`, entity.token];
      const key = file.toLowerCase();
      const clash = taken.get(key) ?? (modules.has(key) || key.endsWith("/index") ? "a module" : undefined);
      if (clash) this.refuse(place, `would be written to ${file}, which clashes with ${clash}`);
      if (file.includes("/") && RESERVED.includes(module)) this.refuse(place, `is in the reserved module ${module}`);
      taken.set(key, entity.token);
    }
  }

  private refuse(place: Place, problem: string): never {
    throw new InputError(`${this.source}: ${placeOf(place)}: ${problem}`);
  }
}
