import type { Plugin } from "./descriptor";

/** A resource or function that an earlier version of the plugin had. */
export interface Removal {
  /** As users typed it after the package's name, such as `compute.FloatingIp`. */
  readonly name: string;
  /** The first version without it. */
  readonly version: string;
  readonly advice: string;
}

/**
 * Explains, once, why a name is undefined. This lives in the module's prototype, so the module has and lists the same
 * names as without it. It does not throw, because a program may only be asking whether the name is there.
 */
export function explainRemovals(exports: object, plugin: Plugin, removals: readonly Removal[]): void {
  const unexplained = new Set(removals);
  const get = (target: object, key: string | symbol, receiver: unknown): unknown => {
    for (const removal of unexplained) {
      const { name, version, advice } = removal;
      const member = name.slice(name.lastIndexOf(".") + 1);
      if (key !== member && key !== `${member}Output`) continue;
      unexplained.delete(removal);
      // Not Pulumi's log, which is asynchronous, since the program is about to fail.
      console.warn(
        `${plugin.name}.${name} was removed in version ${version} of the plugin, and this package drives ${plugin.version}. ` +
          `${advice} To stay on your plugin, run \`npm run pack -- ${plugin.name}@YOUR_VERSION\` in a clone of Keelson.`,
      );
    }
    return Reflect.get(target, key, receiver);
  };
  Object.setPrototypeOf(exports, new Proxy({}, { get }));
}
