import type { Descriptor, ValueRules } from "@keelson/utilities";
import type { Inventor } from "../values/invented";
import type { ResourceRecord } from "../engine/records";
import { unwrap } from "../engine/wire";
import { listed } from "./relations";

/** Tells when an input holds the id of the wrong kind of resource. */
export class Ids {
  private readonly owners = new Map<string | undefined, ResourceRecord>();
  private readonly sources = new Map<string, Set<unknown>>();

  constructor(
    private readonly resources: readonly ResourceRecord[],
    private readonly inventor: Inventor,
  ) {
    // Another package's id may be anything, such as a random name.
    for (const resource of resources) if (resource.descriptor) this.owners.set(resource.id, resource);
  }

  misuse(
    value: string,
    { idOf }: ValueRules,
    { plugin }: Descriptor,
    dependencies: readonly string[],
  ): string | undefined {
    const owner = idOf && this.owners.get(value);
    if (!idOf || !owner) return undefined;
    // An id that the program or a mock chose, such as "default", may be the same text by chance.
    if (!this.inventor.hasInvented(value) && !dependencies.includes(owner.urn)) return undefined;
    if (idOf.some((source) => this.valuesOf(plugin.name, source).has(value))) return undefined;

    const wanted = idOf.map((source) => (source.includes("#") ? source.replace("#", ".") : `${source}.id`));
    return `Is the id of ${owner.descriptor?.name} ${JSON.stringify(owner.name)}, but takes ${listed(wanted, "or")}.`;
  }

  /** All the values that `Resource` or `Resource#output` has in the stack. */
  private valuesOf(plugin: string, source: string): Set<unknown> {
    const key = `${plugin} ${source}`;
    let values = this.sources.get(key);
    if (!values) {
      const [name, output] = source.split("#");
      const ofKind = this.resources.filter(
        ({ descriptor: kind }) => kind?.plugin.name === plugin && kind.name === name,
      );
      values = new Set(ofKind.map(({ id, outputs }) => (output ? unwrap(outputs[output]) : id)));
      this.sources.set(key, values);
    }
    return values;
  }
}
