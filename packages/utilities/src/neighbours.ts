/** The other resources of a package. Only a call that is about to be refused asks, because this loads them all. */
import path from "node:path";
import { descriptorOf } from "./catalog";
import type { Descriptor, Plugin } from "./descriptor";
import { memo } from "./memo";
import { registeredClasses } from "./registration";

export const resourcesOfPackage = memo((plugin: Plugin): Descriptor[] => {
  const folder = plugin.locate?.();
  // The root registers every class. In a bundle the folder is the program's, and only what was bundled exists.
  const isInstalled = folder !== undefined && require.cache?.[path.join(folder, "plugin.js")] !== undefined;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a program may have imported single files
  if (isInstalled) require(folder);
  return registeredClasses(plugin).flatMap((Class) => descriptorOf(Class) ?? []);
});

export function isPropertyOfPackage(plugin: Plugin, name: string): boolean {
  return resourcesOfPackage(plugin).some(({ properties }) => Object.hasOwn(properties, name));
}
