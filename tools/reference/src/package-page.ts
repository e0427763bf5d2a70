/** Gathers all the pages of one provider package. */
import { type Entity, type Model, ROOT_MODULE } from "@keelson/model";
import { type CheckPage, checkPages } from "./check-pages";
import { type EntityPage, entityPage } from "./entity-page";
import type { Guide } from "./guides";
import { highlight } from "./highlight";
import { type ModulePage, modulePages } from "./module-pages";
import type { Linker } from "./prose";

export interface PackagePage {
  name: string;
  url: string;
  plugin: Model["plugin"];
  /** Highlighted, and so already escaped. */
  html: { install: string; importLine: string; configure: string };
  guides: Pick<Guide, "title" | "url">[];
  groups: { title: string; pages: EntityPage[] }[];
  modules: ModulePage[];
  checks: CheckPage[];
}

const SET_UP = "Set-up";
const DEPRECATED = "Deprecated";

/** `folder` is the package's own, where its written modules and checks are. */
export async function packagePage(model: Model, folder: string, guides: readonly Guide[] = []): Promise<PackagePage> {
  const { plugin, entities } = model;
  const urlOf = ({ kind, file }: Entity): string => `${plugin.name}/${kind === "config" ? kind : file}.html`;
  const urls = new Map(entities.filter(({ kind }) => kind !== "config").map((each) => [each.name, urlOf(each)]));
  // Text names a resource or function, or one of a resource's outputs.
  const link: Linker = (code) => urls.get(code) ?? urls.get(code.replace(/\.\w+$/, ""));

  const groups = new Map<string, EntityPage[]>();
  for (const entity of entities.toSorted((a, b) => rank(a) - rank(b))) {
    const title = groupOf(entity);
    groups.set(title, [...(groups.get(title) ?? []), await entityPage(entity, model, urlOf(entity), link)]);
  }
  const name = `@keelson/${plugin.name}`;
  return {
    ...{ name, plugin },
    url: `${plugin.name}/index.html`,
    html: {
      install: highlight(
        `cp ../keelson/artifacts/keelson-${plugin.name}-*.tgz .\nnpm install ./keelson-${plugin.name}-*.tgz`,
        "bash",
      ),
      importLine: highlight(`import * as ${plugin.name} from "${name}";`, "typescript"),
      configure: groups.get(SET_UP)?.find(({ kind }) => kind === "config")?.html.commands ?? "",
    },
    guides: guides.filter(
      ({ audience, plugin: only = plugin.name }) => audience === "users" && plugin.name.startsWith(only),
    ),
    groups: [...groups].map(([title, pages]) => ({ title, pages })),
    modules: modulePages(plugin.name, folder),
    checks: await checkPages(folder, link),
  };
}

function rank(entity: Entity): number {
  return { [SET_UP]: 0, [DEPRECATED]: 2 }[groupOf(entity)] ?? 1;
}

function groupOf({ kind, module, deprecated }: Entity): string {
  if (kind === "provider" || kind === "config") return SET_UP;
  if (deprecated !== undefined) return DEPRECATED;
  if (module !== ROOT_MODULE) return module;
  return kind === "resource" ? "Resources" : "Functions";
}
