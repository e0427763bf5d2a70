/** Applies a descriptor's rules to the inputs of one resource or call, in one walk. */
import { closestName, type Descriptor, type Property, type Shape, type Type } from "@keelson/utilities";
import { ENGINE_SETTINGS } from "../engine/notes";
import { isOpaque, isSecret, unwrap, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { converted, nameOfType } from "./conversion";
import { type Fault, inputOf } from "./finding";
import type { Ids } from "./ids";
import { brokenRelation } from "./relations";
import { type Evidence, isSubject, quote, type Request } from "./subjects";
import { type Breach, collectionBreaches, scalarBreaches } from "./values";

interface Place {
  readonly path: string;
  /** The path without list positions and map keys, after the name of the resource or function. */
  readonly rule: string;
  readonly secret: boolean;
}

const MADE_UP = { isDoubtful: true, fix: "If the number comes from a lookup, it is made up here: mock the lookup." };

export function inputFaults(request: Request, ids: Ids, evidence: Evidence): Fault[] {
  return request.descriptor ? new Walk(request, request.descriptor, ids, evidence).run() : [];
}

class Walk {
  private readonly faults: Fault[] = [];

  constructor(
    private readonly about: Request,
    private readonly descriptor: Descriptor,
    private readonly ids: Ids,
    private readonly evidence: Evidence,
  ) {}

  run(): Fault[] {
    const { plugin, name } = this.descriptor;
    const root = { path: "", rule: `${plugin.name}.${name}`, secret: false };
    this.object(this.about.inputs, this.descriptor, root);
    this.automaticNames(root);
    return this.faults;
  }

  /** The suffix is random, but whether the whole is a valid name does not depend on it. */
  private automaticNames(root: Place): void {
    const { about } = this;
    for (const [key, name] of Object.entries((isSubject(about) && about.checked) || {})) {
      const property = this.descriptor.properties[key];
      if (!property?.autoNamed || (about.inputs[key] ?? undefined) !== undefined) continue;
      if (typeof name !== "string" || name === WIRE_UNKNOWN) continue;
      const show = (): string => `The automatic name ${quote(name, this.evidence)}`;
      for (const breach of scalarBreaches(name, property, show, { hasInvented: () => false })) {
        this.add(inside(root, key), breach, { fix: `Set ${key}, or change the resource's logical name.` });
      }
    }
  }

  private object(values: Values, { properties, rules = [] }: Shape, place: Place): void {
    const misspelt = this.strayKeys(values, properties, place);
    for (const [key, property] of Object.entries(properties)) {
      if (!property.input) continue;
      const value = unwrap(values[key]) ?? undefined;
      if (value !== undefined && value !== "") this.value(values[key], property.type, property, inside(place, key));
      else if (property.input !== "required" || misspelt.has(key) || this.descriptor.kind === "config") continue;
      else if (value === undefined) this.add(inside(place, key), ["required", "Is required, but is not set."]);
      else if (property.idOf)
        this.add(inside(place, key), ["idOf", "Is empty."], { fix: "Check where it comes from." });
    }
    for (const rule of rules) {
      const broken = brokenRelation(rule, values, this.evidence);
      if (broken) this.add(inside(place, broken.key, rule.properties.join("+")), [rule.kind, broken.message]);
    }
  }

  /** Returns the inputs that the stray keys may stand for. */
  private strayKeys(values: Values, properties: Shape["properties"], place: Place): Set<string> {
    const misspelt = new Set<string>();
    for (const key of Object.keys(values)) {
      if (properties[key]?.input || (unwrap(values[key]) ?? undefined) === undefined || key.startsWith("__")) continue;
      if (!place.path && this.descriptor.kind !== "resource" && ENGINE_SETTINGS.includes(key)) continue;
      const inputs = Object.keys(properties).filter((name) => properties[name]?.input);
      const meant = place.secret ? undefined : closestName(key, inputs);
      if (meant) misspelt.add(meant);
      const shown = place.secret ? "…" : this.evidence.redact(key);
      const { path, rule } = inside(place, shown, "");
      this.faults.push({
        about: this.about,
        rule: `${rule.slice(0, -1)}:unknownKey`,
        severity: meant && isTerraformSpelling(key, meant) ? "warning" : "error",
        path,
        message: `Is not ${this.descriptor.kind === "config" ? "a setting of the provider" : "an input"}.`,
        fix: meant ? `Did you mean ${meant}?` : "Remove it.",
      });
    }
    return misspelt;
  }

  private value(given: unknown, type: Type, property: Property, outer: Place): void {
    const bare = unwrap(given);
    if (bare === undefined || bare === null || bare === "" || bare === WIRE_UNKNOWN || isOpaque(bare)) return;
    const place = { ...outer, secret: outer.secret || isSecret(given) || Boolean(property.secret) };
    const value = converted(bare, type);
    if (value === undefined) {
      if (typeof bare === "string" && typeof type === "string" && this.evidence.hasInvented(bare)) return;
      const what = typeof bare === "object" ? "The value" : this.show(bare, place, "The secret value");
      return this.add(place, ["type", `${what} is not ${nameOfType(type)}.`]);
    }
    if (typeof type === "string") return this.scalar(value, type === "integer", property, place);
    if ("properties" in type) return this.object(value as Values, type, place);

    const show = (key: string): string => this.show(key, place, "A secret key");
    if (type === property.type) {
      for (const breach of collectionBreaches(value as object, property, show)) this.add(place, breach);
    }
    for (const [key, item] of Object.entries(value as object)) {
      const step = "list" in type ? key : this.show(key, place, "…");
      this.value(item, "list" in type ? type.list : type.map, property, { ...place, path: `${place.path}[${step}]` });
    }
  }

  private scalar(value: unknown, isWhole: boolean, property: Property, place: Place): void {
    if (typeof value !== "string" && typeof value !== "number") return;
    const show = (part: string | number): string => this.show(part, place, "The secret value");
    const wrongId = property.idOf && this.ids.misuse(String(value), property.idOf, this.about, place.path, show);
    if (wrongId)
      return this.add(place, wrongId, {
        severity: property.unverified || wrongId[0] === "idAsName" ? "warning" : "error",
      });
    if (isWhole && !Number.isInteger(value)) this.add(place, ["integer", `${show(value)} is not a whole number.`]);
    for (const breach of scalarBreaches(value, property, show, this.evidence)) {
      this.add(place, breach, this.mayBeMadeUp(value, place) ? MADE_UP : undefined);
    }
  }

  private mayBeMadeUp(value: string | number, { path }: Place): boolean {
    const { about, evidence } = this;
    return (
      typeof value === "number" && isSubject(about) && Boolean(evidence.mayHaveFound?.(value, about, inputOf(path)))
    );
  }

  private show(value: unknown, { secret }: Place, instead: string): string {
    return secret ? instead : quote(value, this.evidence);
  }

  private add({ path, rule }: Place, [kind, message]: Breach, more?: Partial<Fault>): void {
    this.faults.push({ about: this.about, rule: `${rule}:${kind}`, severity: "error", path, message, ...more });
  }
}

function inside(place: Place, key: string, rule = key): Place {
  return { ...place, path: place.path ? `${place.path}.${key}` : key, rule: `${place.rule}.${rule}` };
}

/** The bridge passes a key that it does not know on to Terraform, which knows it as `allocation_pool`, say. */
function isTerraformSpelling(key: string, input: string): boolean {
  const camel = key.replace(/_(.)/g, (_match, letter: string) => letter.toUpperCase());
  return input === camel || input === `${camel}s`;
}
