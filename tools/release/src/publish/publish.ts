/**
 * Publishes one package at a time, dependencies first, so that whatever an interrupted release has published can be
 * installed. `changeset publish` sends them all at once.
 */
import getReleasePlan from "@changesets/get-release-plan";
import { InputError } from "@keelson/model";
import { execaSync } from "execa";
import semver from "semver";
import { outputOf } from "../programs";
import { type Package, publicPackages, readManifest, UNRELEASED } from "../packages";

/** Publishes every version that the registry lacks. The packages must have been built since they were versioned. */
export async function publish(root: string, report: (line: string) => void): Promise<void> {
  const { releases } = await getReleasePlan(root);
  if (releases.some(({ type }) => type !== "none")) {
    throw new InputError(
      "There are changesets that no version includes yet: run `npm run release:version` and commit.",
    );
  }
  const uncommitted = outputOf("git", ["status", "--porcelain"], root);
  if (uncommitted) throw new InputError(`A release's tags must match its code. Commit these first:\n${uncommitted}`);

  const packages = publicPackages(root).map((each) => ({ ...each.manifest, built: builtFolder(each) }));
  for (const { name, version, built } of packages) {
    if (isPublished(root, `${name}@${version}`)) {
      report(`${name}@${version} is already published.`);
      continue;
    }
    const tag = String(semver.prerelease(version)?.[0] ?? "latest");
    outputOf("npm", ["publish", built, "--access=public", `--tag=${tag}`], root);
    report(`Published ${name}@${version} as ${tag}.`);
  }
}

function builtFolder({ dist, manifest }: Package): string {
  const { name, version } = manifest;
  if (version === UNRELEASED) throw new InputError(`${name} has no version yet: add a changeset that releases it.`);
  if (readManifest(dist).version !== version) {
    throw new InputError(`${name} was built before it became ${version}: run \`npm run build\`.`);
  }
  return dist;
}

function isPublished(root: string, release: string): boolean {
  const { failed, stdout, stderr } = execaSync("npm", ["view", release, "version"], { cwd: root, reject: false });
  if (failed && !stderr.includes("E404"))
    throw new InputError(`Cannot tell whether ${release} is published:\n${stderr}`);
  return !failed && stdout !== "";
}
