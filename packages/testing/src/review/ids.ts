/** Tells when an id or a name is in the wrong place, or has the wrong form. */
import type { Descriptor } from "@keelson/utilities";
import { reveal, unwrap, WIRE_UNKNOWN } from "../engine/wire";
import { type Packages, pluginOf } from "../packages/packages";
import { matches } from "../values/forms";
import { type Fault, inputOf } from "./finding";
import { listed } from "./relations";
import { type Evidence, isSubject, labelOf, quote, type Request, type Subject } from "./subjects";
import type { Breach, Show } from "./values";

/** Something that gave the program a value. */
interface Origin {
  readonly request: Request;
  readonly output: string;
  /** What the value is, as `idOf` writes it. Empty where that is not known. */
  readonly sources: readonly string[];
}

export class Ids {
  private readonly origins = new Map<string, Origin[]>();
  /** Each as `plugin source value`. */
  private readonly known = new Set<string>();
  /** All the text that lookups gave, which may have been mocked. */
  private readonly lookedUp = new Set<unknown>();

  constructor(
    resources: readonly Subject[],
    calls: readonly Request[],
    private readonly packages: Packages,
    private readonly evidence: Evidence,
  ) {
    for (const request of [...resources, ...calls]) this.note(request);
    for (const { outputs } of calls)
      JSON.stringify(reveal(outputs), (_key, part: unknown) => (this.lookedUp.add(part), part));
  }

  misuse(value: string, idOf: readonly string[], about: Request, path: string, show: Show): Breach | undefined {
    const plugin = pluginOf(about.type);
    if (idOf.some((source) => this.known.has(`${plugin} ${source} ${value}`))) return undefined;
    // Where a service takes it, it stands for all.
    if (value === "*") return undefined;
    const dependencies = dependenciesOf(about, path);
    const isInvented = this.evidence.hasInvented(value);
    const forms = this.formsOf(plugin, idOf);
    const isMisshapen = !isInvented && forms !== undefined && !forms.some((form) => matches(form, value));

    const wanted = listed(idOf.map(asExpression), "or");
    const origin = this.origins.get(value)?.find(({ request, output, sources }) => {
      if (sources.length === 0) return false;
      if (isInvented) return true;
      // Text that the program or a mock chose, such as "default", may be the same by chance, or be shared on purpose.
      const isSource = !isSubject(request) || dependencies.includes(request.urn);
      const isOwnName = idOf.includes(sources[0]?.replace(/#.*/, "") ?? "");
      return isSource && (output === "id" ? !isOwnId(request) : isMisshapen || (isOwnName && isSubject(request)));
    });
    if (origin) return ["idOf", `Is the ${origin.output} of ${describe(origin.request)}, but takes ${wanted}.`];

    const named = idOf.every((source) => source.endsWith("#name")) ? idOf.map((source) => source.slice(0, -5)) : [];
    if (!isInvented && this.formsOf(plugin, named)?.includes("<uuid>") && matches("<uuid>", value)) {
      return ["idAsName", `${show(value)} looks like an id, but it takes ${wanted}.`];
    }

    // What another stack, package or mock supplied is not a literal, and a test may have put anything there.
    if (!isMisshapen || dependencies.length > 0 || this.lookedUp.has(value)) return undefined;
    return ["idForm", `${show(value)} is not of the form ${listed(forms, "or")}. It takes ${wanted}.`];
  }

  private note(request: Request): void {
    const { descriptor, outputs } = request;
    // Another package's id may be anything, such as a random name.
    if (!descriptor || descriptor.kind === "provider") return;
    const kind = descriptor.kind === "function" ? descriptor.finds : descriptor.name;
    const values = isSubject(request) ? { ...outputs, id: request.id } : outputs;
    for (const [output, given] of Object.entries(values)) {
      const value = unwrap(given);
      if (typeof value !== "string" || value === "" || value === WIRE_UNKNOWN) continue;
      const own = kind === undefined ? [] : [output === "id" ? kind : `${kind}#${output}`];
      // A made-up reference, such as a looked-up subnet's networkId, is whatever that property takes.
      const isComputed = request.inputs[output] === undefined && this.evidence.hasInvented(value);
      const referred = (isComputed && descriptor.properties[output]?.idOf) || [];
      for (const source of [...own, ...referred]) this.known.add(`${descriptor.plugin.name} ${source} ${value}`);
      const sources = output === "id" || output === "name" ? own : referred;
      const origins = this.origins.get(value) ?? [];
      // Thousands of resources may share a name, and one is enough for a message.
      if (sources.length > 0 && origins.length < 8) this.origins.set(value, [...origins, { request, output, sources }]);
    }
  }

  /** Undefined unless the value must be an id, and every form of it is known. */
  private formsOf(plugin: string, idOf: readonly string[]): string[] | undefined {
    // An output such as `vipPortId` is the id of one of the other sources, and so has its form.
    const kinds = idOf.filter((source) => !/#.*Ids?$/.test(source));
    if (kinds.length === 0) return undefined;
    const forms = kinds.map((source) =>
      source.includes("#") ? undefined : this.packages.named(plugin)?.member(source)?.id,
    );
    return forms.every((each) => each !== undefined) ? [...new Set(forms.flat())] : undefined;
  }
}

/** An id that only repeats an input, as a namespace's does its name, says nothing about what it belongs to. */
function isOwnId(request: Request): boolean {
  const id = isSubject(request) ? request.id : unwrap(request.outputs.id);
  return Object.values(request.inputs).some((input) => unwrap(input) === id);
}

function dependenciesOf(about: Request, path: string): readonly string[] {
  if (!isSubject(about)) return [];
  return about.propertyDependencies ? (about.propertyDependencies[inputOf(path)] ?? []) : about.dependencies;
}

function asExpression(source: string): string {
  return source.includes("#") ? source.replace("#", ".") : `${source}.id`;
}

function describe(request: Request): string {
  return isSubject(request) ? labelOf(request) : `what ${request.descriptor?.name} found`;
}

/** The id that the `import` option or `get()` is given. */
export function idFormFaults(about: Subject, evidence: Evidence): Fault[] {
  const { descriptor, kind, options } = about;
  const given = kind === "read" ? about.id : options.importId;
  if (!descriptor || typeof given !== "string" || given === WIRE_UNKNOWN) return [];
  const fault = (message: string, fix: string): Fault[] => [
    { about, rule: `${descriptor.plugin.name}.${descriptor.name}:import`, severity: "error", message, fix },
  ];
  const forms = kind === "read" ? readForms(descriptor) : (descriptor.importId ?? descriptor.id);
  if (forms?.length === 0) return fault(`${descriptor.name} cannot be imported.`, "Remove the import option.");
  if (!forms || evidence.hasInvented(given) || forms.some((form) => matches(form, given))) return [];
  if (kind === "read" && about.dependencies.length > 0) return [];
  const message = `The ${kind === "read" ? "id" : "import id"} ${quote(given, evidence)} has the wrong form.`;
  return fault(message, `Give it as ${listed(forms, "or")}.`);
}

/** The plugin reads by importing if it is given no state, and otherwise by the id itself. */
function readForms({ id, importId = [] }: Descriptor): string[] | undefined {
  return id && [...new Set([...id, ...importId])];
}
