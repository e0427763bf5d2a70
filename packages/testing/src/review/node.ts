/** One resource as checks read it. */
import type { Descriptor, Node, Property, Shape, Type } from "@keelson/utilities";
import { parsePath, valueAt } from "../engine/paths";
import { isOpaque, isSecret, mapValues, secretsIn, unwrap, type Values, WIRE_UNKNOWN } from "../engine/wire";
import { converted } from "./conversion";
import { type Evidence, idOf, labelOf, quote, type Subject } from "./subjects";
import { isDocument } from "./values";

/** Thrown on reading what is not known. There is only one, since a stack trace would cost time and go unread. */
export const NOT_KNOWN = new Error("A check read a value that is not known.");

const UNREADABLE: PropertyDescriptor = {
  enumerable: true,
  get() {
    throw NOT_KNOWN;
  },
};

export interface Surroundings {
  readonly evidence: Evidence;
  /** Whether the text is the id of a resource of the stack. */
  isId(text: string): boolean;
  waits(subject: Subject, other: Subject): boolean;
  nodeOf(urn: string): ResourceNode | undefined;
}

export class ResourceNode implements Node {
  private readable?: Values;
  private unfiltered?: Values;

  constructor(
    readonly subject: Subject,
    readonly descriptor: Descriptor,
    readonly order: number,
    /** The inputs that have an error already, which would only cause more. */
    private readonly flawed: ReadonlySet<string> | undefined,
    private readonly around: Surroundings,
  ) {}

  get urn(): string {
    return this.subject.urn;
  }

  get label(): string {
    return labelOf(this.subject);
  }

  get id(): string {
    return idOf(this.subject);
  }

  get provider(): string {
    return this.subject.provider ?? "default";
  }

  get inputs(): Values {
    return (this.readable ??= this.view((text, property) => this.isHidden(text, property)));
  }

  get assumed(): Values {
    return (this.unfiltered ??= this.view(() => false));
  }

  get outputs(): Record<string, string> {
    const texts = Object.entries(mapValues(this.subject.outputs, unwrap));
    return Object.fromEntries(texts.filter(([, text]) => typeof text === "string" && text !== WIRE_UNKNOWN)) as Record<
      string,
      string
    >;
  }

  /** It exists already, and may have whatever the program leaves out. */
  get isImported(): boolean {
    return this.subject.options.importId !== undefined && !this.subject.isDeployed;
  }

  has(path: string): boolean {
    const steps = parsePath(path);
    const value = unwrap(valueAt(this.subject.inputs, steps));
    if (value === WIRE_UNKNOWN || this.flawed?.has(String(steps[0]))) throw NOT_KNOWN;
    if (value === undefined && this.isImported) throw NOT_KNOWN;
    return (value ?? "") !== "";
  }

  isGuess(text: string): boolean {
    return this.around.evidence.hasInvented(text);
  }

  show(path: string, part?: string | number): string {
    const steps = parsePath(path);
    const values = this.subject.checked ?? this.subject.inputs;
    const value = valueAt(values, steps);
    const isInSecret = steps.some((_, depth) => isSecret(valueAt(values, steps.slice(0, depth))));
    if (isInSecret || secretsIn(value).length > 0 || this.descriptor.properties[String(steps[0])]?.secret)
      return "[secret]";
    return quote(part ?? value, this.around.evidence);
  }

  sources(input: string): ResourceNode[] {
    return (this.subject.propertyDependencies?.[input] ?? []).flatMap((urn) => this.around.nodeOf(urn) ?? []);
  }

  waitsFor(other: Node<unknown>): boolean {
    return this.around.waits(this.subject, (other as ResourceNode).subject);
  }

  /** A made-up id or name still says which resource is meant, and a document around made-up parts keeps its shape. */
  private isHidden(text: string, { idOf: sources, format, autoNamed }: Property): boolean {
    if (autoNamed || (sources && (!format || format === "uuid"))) return false;
    return !this.around.isId(text) && !isDocument(text) && this.isGuess(text);
  }

  private view(isHidden: IsHidden): Values {
    const view = objectView(this.subject.checked ?? this.subject.inputs, this.descriptor, isHidden);
    const unset = this.isImported
      ? Object.keys(this.descriptor.properties).filter((key) => !(key in this.subject.inputs))
      : [];
    for (const key of [...(this.flawed ?? []), ...unset]) put(view, key, NOT_KNOWN);
    return view;
  }
}

type IsHidden = (text: string, property: Property) => boolean;

function objectView(values: Values, { properties }: Shape, isHidden: IsHidden): Values {
  const view: Values = {};
  for (const key of Object.keys(values)) {
    const property = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (!property?.input) continue;
    const value = valueView(values[key], property.type, property, isHidden);
    if (value !== undefined && (value !== "" || property.input === "required")) put(view, key, value);
  }
  return view;
}

function valueView(given: unknown, type: Type, property: Property, isHidden: IsHidden): unknown {
  const bare = unwrap(given) ?? undefined;
  if (bare === undefined || bare === "") return bare;
  if (bare === WIRE_UNKNOWN || isOpaque(bare) || (typeof bare === "string" && isHidden(bare, property)))
    return NOT_KNOWN;
  const value = converted(bare, type);
  if (value === undefined || typeof type === "string") return value ?? NOT_KNOWN;
  if ("properties" in type) return objectView(value as Values, type, isHidden);

  const view = "list" in type ? [] : {};
  for (const [key, item] of Object.entries(value as Values)) {
    put(view, key, valueView(item, "list" in type ? type.list : type.map, property, isHidden) ?? NOT_KNOWN);
  }
  return view;
}

function put(holder: object, key: string, value: unknown): void {
  const data = { value, enumerable: true, writable: true, configurable: true };
  if (value === NOT_KNOWN || key === "__proto__") {
    Object.defineProperty(holder, key, value === NOT_KNOWN ? { ...UNREADABLE, configurable: true } : data);
  } else {
    (holder as Values)[key] = value;
  }
}
