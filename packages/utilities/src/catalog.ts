/** The descriptors of the classes and functions loaded so far, for tools such as @keelson/testing. */
import type { Descriptor } from "./descriptor";

interface Catalog {
  byToken: Map<string, Descriptor>;
  byExport: WeakMap<object, Descriptor>;
}

// Global, because a project can end up with several copies of this package.
const shared = globalThis as { [key: symbol]: Catalog | undefined };
const catalog: Catalog = (shared[Symbol.for("@keelson/catalog")] ??= { byToken: new Map(), byExport: new WeakMap() });

export function addToCatalog(descriptor: Descriptor, ...exported: object[]): void {
  catalog.byToken.set(descriptor.token, descriptor);
  for (const each of exported) catalog.byExport.set(each, descriptor);
}

export function findDescriptor(token: string): Descriptor | undefined {
  return catalog.byToken.get(token);
}

/** The descriptor of a resource class, or of a function in either form. */
export function descriptorOf(classOrFunction: object): Descriptor | undefined {
  return catalog.byExport.get(classOrFunction);
}
