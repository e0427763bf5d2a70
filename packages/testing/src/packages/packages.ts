/** What the provider packages of a program know. Each part is loaded when it is first needed. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { type Checks, type Descriptor, descriptorOf, type Plugin, type Simulation } from "@keelson/utilities";

type Members = Record<string, object | undefined>;

const load = createRequire(__filename);

export class ProviderPackage {
  readonly plugin: Plugin;
  private readonly members = new Map<string, Descriptor | undefined>();

  constructor(private readonly folder: string) {
    this.plugin = this.module<{ plugin: Plugin }>("plugin").plugin;
  }

  get checks(): Checks {
    return this.optional<Checks>("checks") ?? { stack: [], changes: [], comparisons: [] };
  }

  get simulations(): readonly Simulation[] {
    return this.optional<{ simulations: Simulation[] }>("simulation")?.simulations ?? [];
  }

  descriptor(token: string): Descriptor | undefined {
    const [, place = "", member = ""] = token.split(":");
    const [module = "", file = ""] = place.split("/");
    const inside = module === "index" ? "" : `${module}.`;
    // A few functions are exported under their file's name, and not their token's.
    const names = module === "providers" ? ["Provider"] : [inside + member, inside + file];
    return names.map((name) => this.member(name)).find((descriptor) => descriptor?.token === token);
  }

  /** By the name that users type, such as `networking.Subnet`. */
  member(name: string): Descriptor | undefined {
    if (!this.members.has(name)) this.members.set(name, this.exported(name));
    return this.members.get(name);
  }

  private exported(name: string): Descriptor | undefined {
    const inside = (members: object | undefined, step: string): object | undefined =>
      members && Object.hasOwn(members, step) ? (members as Members)[step] : undefined;
    const exported = name.split(".").reduce(inside, this.module<Members>("index"));
    return exported && descriptorOf(exported);
  }

  private module<Exports>(name: string): Exports {
    return load(path.join(this.folder, `${name}.js`)) as Exports;
  }

  private optional<Exports>(name: string): Exports | undefined {
    return existsSync(path.join(this.folder, name, "index.js")) ? this.module<Exports>(`${name}/index`) : undefined;
  }
}

export class Packages {
  private readonly byFolder = new Map<string, ProviderPackage>();
  /** By plugin, since a process may have loaded packages for several of its versions. */
  private readonly inUse = new Map<string, ProviderPackage>();

  /** `folders` gives those of the packages, and may give more as the program loads them. */
  constructor(private readonly folders: () => readonly string[]) {}

  get all(): ProviderPackage[] {
    for (const folder of this.folders()) {
      if (!this.byFolder.has(folder)) this.byFolder.set(folder, new ProviderPackage(folder));
    }
    return [...this.byFolder.values()];
  }

  named(plugin: string): ProviderPackage | undefined {
    return this.inUse.get(plugin) ?? this.all.find((each) => each.plugin.name === plugin);
  }

  /** `version` is the plugin's, as a request names it. */
  descriptor(token: string, version?: string): Descriptor | undefined {
    const name = pluginOf(token);
    const exact = this.all.find(({ plugin }) => plugin.name === name && plugin.version === version);
    // In a program that mixes versions nothing is certain, so the unproven one stays.
    if (exact && !this.inUse.get(name)?.plugin.unproven) this.inUse.set(name, exact);
    return (exact ?? this.named(name))?.descriptor(token);
  }
}

export function pluginOf(token: string): string {
  return token.replace(/^pulumi:providers:/, "").split(":")[0] ?? "";
}
