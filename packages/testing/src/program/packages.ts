import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Packages, ProviderPackage } from "../packages/packages";
import { findUp, isFile } from "../project/files";

/**
 * The packages that a program has loaded. A library may register our types without our classes, so for any other
 * plugin `@keelson/NAME` is tried, as it resolves from the program's folder.
 */
export class ProgramPackages extends Packages {
  private readonly tried = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly loaded = new Set<string>(),
  ) {
    super(() => [...loaded]);
  }

  add(folders: readonly string[]): void {
    for (const folder of folders) this.loaded.add(folder);
  }

  /** Loads what the project's dependencies know, while its launcher starts and this process has nothing else to do. */
  preload(): void {
    const manifest = findUp(this.folder, ["package.json"]);
    const named = manifest ? readFileSync(manifest, "utf8").matchAll(/"@keelson\/([\w-]+)"\s*:/g) : [];
    for (const folder of [...named].flatMap(([, plugin = ""]) => this.installed(plugin))) {
      const each = new ProviderPackage(folder);
      void [each.simulations, each.checks];
    }
  }

  override named(plugin: string): ProviderPackage | undefined {
    const found = super.named(plugin);
    if (found || this.tried.has(plugin)) return found;
    this.tried.add(plugin);
    this.add(this.installed(plugin));
    return super.named(plugin);
  }

  private installed(plugin: string): string[] {
    if (!/^[\w-]+$/.test(plugin)) return [];
    try {
      const folder = path.dirname(createRequire(path.join(this.folder, "index.js")).resolve(`@keelson/${plugin}`));
      return isFile(path.join(folder, "plugin.js")) ? [folder] : [];
    } catch {
      return [];
    }
  }
}
