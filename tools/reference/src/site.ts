/** Lays the pages out with Eleventy, then indexes them with Pagefind. The result needs nothing but a file server. */
import { cpSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Model } from "@keelson/model";
import { globSync } from "tinyglobby";
import { readGuides } from "./guides";
import { namesOf } from "./names";
import { packagePage } from "./package-page";

const TEMPLATES = path.resolve(__dirname, "../site");

/** Replaces `folder` with the site of `models` and of the guides under `root`. Returns the number of pages. */
export async function buildSite(models: Model[], root: string, folder: string): Promise<number> {
  const guides = readGuides(
    root,
    models.map(({ plugin }) => plugin.name),
  );
  const packages = await Promise.all(
    models.map((model) => packagePage(model, path.join(root, "packages", model.plugin.name), guides)),
  );
  const entries = packages.flatMap((owner) =>
    owner.groups.flatMap(({ pages }) => pages.map((entity) => ({ owner, entity }))),
  );
  const modules = packages.flatMap((owner) => owner.modules.map((page) => ({ owner, page })));
  const checks = packages.flatMap((owner) => owner.checks.map((page) => ({ owner, page })));

  rmSync(folder, { recursive: true, force: true });
  const { Eleventy } = await import("@11ty/eleventy");
  await new Eleventy(path.relative(".", TEMPLATES), folder, {
    quietMode: true,
    configPath: false,
    config(config) {
      config.setNunjucksEnvironmentOptions({ autoescape: true, trimBlocks: true, lstripBlocks: true });
      // Links are relative, so the site works under any path.
      config.addFilter("toRoot", (url) => "../".repeat(url.split("/").length - 1) || "./");
      config.addGlobalData("site", { guides, packages, entries, modules, checks });
    },
  }).write();
  cpSync(path.join(TEMPLATES, "assets"), path.join(folder, "assets"), { recursive: true });
  writeFileSync(
    path.join(folder, "assets/names.js"),
    `window.pageNames = ${JSON.stringify(namesOf(packages, guides))};\n`,
  );
  for (const image of globSync("docs/**/*.{svg,png}", { cwd: root })) {
    cpSync(path.join(root, image), path.join(folder, image));
  }
  await indexForSearch(folder);
  return globSync("**/*.html", { cwd: folder }).length;
}

async function indexForSearch(folder: string): Promise<void> {
  const pagefind = await import("pagefind");
  try {
    const { index, errors } = await pagefind.createIndex();
    if (index) {
      errors.push(...(await index.addDirectory({ path: folder })).errors);
      errors.push(...(await index.writeFiles({ outputPath: path.join(folder, "pagefind") })).errors);
    }
    if (errors.length > 0) throw new Error(`The search index failed: ${errors.join("\n")}`);
  } finally {
    await pagefind.close();
  }
}
