/** The descriptors of the classes and functions loaded so far, for tools such as @keelson/testing. */
import type { Descriptor, Plugin } from "./descriptor";

interface Catalog {
  byToken: Map<string, Descriptor>;
  byExport: WeakMap<object, Descriptor>;
}

// Global, because a project can end up with several copies of this package.
const shared = globalThis as { [key: symbol]: Catalog | undefined };
const catalog: Catalog = (shared[Symbol.for("@keelson/catalog")] ??= { byToken: new Map(), byExport: new WeakMap() });
const plugins = ((globalThis as { [key: symbol]: Set<Plugin> | undefined })[Symbol.for("@keelson/plugins")] ??=
  new Set());

export function addPlugin(plugin: Plugin): void {
  plugins.add(plugin);
}

/** The folders of the provider packages that this process has loaded. */
export function loadedPackages(): string[] {
  return [...plugins].flatMap(({ locate }) => locate?.() ?? []);
}

export function addToCatalog(descriptor: Descriptor, ...exported: object[]): void {
  addPlugin(descriptor.plugin);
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
