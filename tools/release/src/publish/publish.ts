/**
 * Publishes one package at a time, dependencies first, so that whatever an interrupted release has published can be
 * installed. `changeset publish` sends them all at once.
 */
import getReleasePlan from "@changesets/get-release-plan";
import { InputError } from "@keelson/model";
import { execaSync } from "execa";
import semver from "semver";
import { type Package, publicPackages, readManifest, UNRELEASED } from "../packages";
import { outputOf } from "../programs";

/**
 * Publishes and tags every version that the registry lacks, whatever changesets wait for a later one. The packages must
 * have been built since they were versioned.
 */
export async function publish(root: string, report: (line: string) => void): Promise<void> {
  const git = (...args: string[]): string => outputOf("git", args, root);
  const uncommitted = git("status", "--porcelain");
  if (uncommitted) throw new InputError(`A release's tags must match its code. Commit these first:\n${uncommitted}`);

  const versioned: Package[] = [];
  const due: Package[] = [];
  for (const each of publicPackages(root)) {
    if (each.manifest.version === UNRELEASED) {
      report(`${each.manifest.name} has no version yet: run \`npm run release:version\`.`);
      continue;
    }
    versioned.push(each);
    if (isPublished(root, releaseOf(each))) report(`${releaseOf(each)} is already published.`);
    else due.push(each);
  }
  await refuseStale(root, due);

  for (const each of due) {
    const tag = String(semver.prerelease(each.manifest.version)?.[0] ?? "latest");
    outputOf("npm", ["publish", each.dist, "--access=public", `--tag=${tag}`], root);
    report(`Published ${releaseOf(each)} as ${tag}.`);
  }
  for (const tag of versioned.map(releaseOf).filter((release) => !git("tag", "--list", release))) {
    git("tag", tag, "--message", tag);
    report(`New tag: ${tag}`);
  }
}

function releaseOf({ manifest }: Package): string {
  return `${manifest.name}@${manifest.version}`;
}

/** A version must not go out with changes that its number and changelog leave out, or from an older build. */
async function refuseStale(root: string, due: Package[]): Promise<void> {
  const { changesets, preState } = await getReleasePlan(root);
  const waiting = changesets.filter(({ id }) => !preState?.changesets.includes(id)).flatMap(({ releases }) => releases);
  for (const { manifest, dist } of due) {
    const { name, version } = manifest;
    if (waiting.some((release) => release.name === name && release.type !== "none")) {
      throw new InputError(
        `${name} has changes that ${version} does not include. ` +
          "Publish from the commit that set that version, or run `npm run release:version` and commit.",
      );
    }
    if (readManifest(dist).version !== version) {
      throw new InputError(`${name} was built before it became ${version}: run \`npm run build\`.`);
    }
  }
}

function isPublished(root: string, release: string): boolean {
  const { failed, stdout, stderr } = execaSync("npm", ["view", release, "version"], { cwd: root, reject: false });
  if (failed && !stderr.includes("E404"))
    throw new InputError(`Cannot tell whether ${release} is published:\n${stderr}`);
  return !failed && stdout !== "";
}
