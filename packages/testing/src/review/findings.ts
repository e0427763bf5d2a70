/** Applies the descriptors' rules to all that a program asked for. */
import type { Descriptor, Property, Scalar, Shape, Type } from "@keelson/utilities";
import type { Inventor } from "../values/invented";
import type { CallRecord, ResourceRecord } from "../engine/records";
import type { Packages } from "../packages/packages";
import type { Config } from "../project/config";
import type { Secrets } from "../secrets/secrets";
import { type Location, type Site, userFrames } from "../program/sites";
import { isObject, isSecret, unwrap, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { Ids } from "./ids";
import { brokenRelation } from "./relations";
import { type Breach, collectionBreaches, scalarBreaches } from "./values";

export interface Finding {
  /** The name by which the rule is waived, such as `nomad.AclToken.type:values`. */
  readonly rule: string;
  readonly severity: "error" | "warning";
  /** The type token of the resource or function. */
  readonly type: string;
  /** A function has no name and no URN. */
  readonly name?: string;
  readonly urn?: string;
  /** The input, such as `firewallRules[0].action`. Empty where the finding is about the whole resource. */
  readonly path: string;
  readonly message: string;
  readonly location?: Location;
}

interface Context {
  readonly packages: Packages;
  readonly config: Config;
  readonly inventor: Inventor;
  readonly secrets: Secrets;
  readonly waived: ReadonlySet<string>;
}

interface Place {
  readonly path: string;
  /** The path without list positions and map keys, after the name of the resource or function. */
  readonly rule: string;
  readonly secret: boolean;
}

type Problem = Pick<Finding, "rule" | "path" | "message">;

export function findingsOf(resources: ResourceRecord[], calls: CallRecord[], context: Context): Finding[] {
  const ids = new Ids(resources, context.inventor);
  const findings: Finding[] = [];
  const report = (subject: Pick<Finding, "type" | "name" | "urn">, problem: Problem, site?: Site): void => {
    findings.push({ ...subject, ...problem, severity: "error", location: site && userFrames(site)[0] });
  };
  const problemsOf = (inputs: Values, descriptor?: Descriptor, dependencies: readonly string[] = []): Problem[] =>
    descriptor ? new Review(descriptor, dependencies, ids, context).of(inputs) : [];

  const urns = new Set<string>();
  for (const { kind, type, name, urn, inputs, descriptor, dependencies, declaration } of resources) {
    // What `get()` is given describes a resource that exists, and is not checked by the plugin either.
    const problems = kind === "read" ? [] : problemsOf(inputs, descriptor, dependencies);
    if (urns.has(urn)) problems.unshift(DUPLICATE);
    urns.add(urn);
    for (const problem of problems) report({ type, name, urn }, problem, declaration?.site);
  }
  for (const { type, inputs, descriptor, site } of calls) {
    for (const problem of problemsOf(inputs, descriptor)) report({ type }, problem, site);
  }
  return findings;
}

const DUPLICATE: Problem = {
  rule: "duplicate-urn",
  path: "",
  message: "Another resource has the same type and name, under parents of the same types. Rename one of them.",
};

/** One walk over the inputs of a resource or call. */
class Review {
  private readonly problems: Problem[] = [];

  constructor(
    private readonly descriptor: Descriptor,
    private readonly dependencies: readonly string[],
    private readonly ids: Ids,
    private readonly context: Context,
  ) {}

  of(inputs: Values): Problem[] {
    const { plugin, name } = this.descriptor;
    this.object(inputs, this.descriptor, { path: "", rule: `${plugin.name}.${name}`, secret: false });
    return this.problems;
  }

  private object(values: Values, { properties, rules = [] }: Shape, place: Place): void {
    const inside = (key: string, rule = key): Place => ({
      ...place,
      path: place.path ? `${place.path}.${key}` : key,
      rule: `${place.rule}.${rule}`,
    });
    for (const [key, property] of Object.entries(properties))
      this.value(values[key], property.type, property, inside(key));
    for (const rule of rules) {
      const broken = brokenRelation(rule, values, this.context.inventor);
      if (broken) this.add(inside(broken.key, rule.properties.join("+")), [rule.kind, broken.message]);
    }
  }

  private value(given: unknown, type: Type, property: Property, outer: Place): void {
    const value = unwrap(given);
    if (value === undefined || value === null || value === "" || value === WIRE_UNKNOWN) return;
    const place = { ...outer, secret: outer.secret || isSecret(given) || Boolean(property.secret) };
    if (typeof type === "string") return this.scalar(value, type, property, place);
    if (typeof value !== "object") return;
    if ("properties" in type) return isObject(value) ? this.object(value, type, place) : undefined;

    const show = (key: string): string => this.show(key, place, "A secret key");
    if (type === property.type) for (const breach of collectionBreaches(value, property, show)) this.add(place, breach);
    for (const [key, item] of Object.entries(value)) {
      const step = "list" in type ? key : this.show(key, place, "…");
      this.value(item, "list" in type ? type.list : type.map, property, { ...place, path: `${place.path}[${step}]` });
    }
  }

  private scalar(value: unknown, type: Scalar, property: Property, place: Place): void {
    if (typeof value !== "string" && typeof value !== "number") return;
    const wrongId = this.ids.misuse(String(value), property, this.descriptor, this.dependencies);
    if (wrongId) return this.add(place, ["idOf", wrongId]);
    const show = (part: string | number): string => this.show(part, place, "The secret value");
    if (type === "integer" && typeof value === "number" && !Number.isInteger(value)) {
      this.add(place, ["integer", `${show(value)} is not a whole number.`]);
    }
    for (const breach of scalarBreaches(value, property, show, this.context.inventor)) this.add(place, breach);
  }

  private show(value: string | number, { secret }: Place, instead: string): string {
    if (secret) return instead;
    // A function's arguments arrive with no sign of which were secret.
    const text = this.context.secrets.redact(String(value));
    return typeof value === "number" ? text : JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text);
  }

  private add({ path, rule }: Place, [kind, message]: Breach): void {
    const name = `${rule}:${kind}`;
    if (!this.context.waived.has(name)) this.problems.push({ rule: name, path, message });
  }
}
