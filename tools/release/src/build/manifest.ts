import type { Manifest } from "../packages";

/**
 * `exports` and `typesVersions` only let the workspace reach into dist. The published package is flat and has neither,
 * because Pulumi cannot serialize a closure over an aliased package that has an `exports` map.
 */
const WORKSPACE_ONLY = ["exports", "typesVersions", "publishConfig", "scripts", "devDependencies", "nx"];

/** The package.json of a dist folder, in which paths no longer start with `dist/`. */
export function publishedManifest(manifest: Manifest, website: string, directory: string): Manifest {
  const kept = Object.fromEntries(Object.entries(manifest).filter(([key]) => !WORKSPACE_ONLY.includes(key)));
  const rebased = JSON.stringify(kept, (_key, value: unknown) =>
    typeof value === "string" ? value.replace(/^(\.\/)?dist\//, "") : value,
  );
  return {
    ...(JSON.parse(rebased) as Manifest),
    repository: { type: "git", url: `git+${website}.git`, directory },
    homepage: `${website}#readme`,
    bugs: `${website}/issues`,
  };
}
