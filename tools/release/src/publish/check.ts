/** Finds packages that have changed by more than their changesets say. */
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import readChangesets from "@changesets/read";
import { InputError, loadProvider } from "@keelson/model";
import { type Bump, bumpOf, type Change, CLASSES, highest } from "../diff/change";
import { compare } from "../diff/compare";
import { notes } from "../diff/report";
import { NOW_REPLACES } from "../diff/rules";
import { outputOf } from "../programs";
import { type Manifest, type Package, publicPackages, UNRELEASED } from "../packages";

type Changesets = Awaited<ReturnType<typeof readChangesets>>;

/** Each package is compared with its last release, or with where the branch left `since` if that is later. */
export async function missingChangesets(root: string, since?: string): Promise<string[]> {
  const changesets = await readChangesets(root);
  const packages = publicPackages(root);
  const history = new History(root);
  const names = packages.map(({ manifest }) => manifest.name);

  return packages.flatMap((each) => {
    const { name, version } = each.manifest;
    const bumpIn = (among: Changesets): Bump =>
      highest(among.flatMap(({ releases }) => releases.filter((one) => one.name === name).map(({ type }) => type)));
    if (version === UNRELEASED) return bumpIn(changesets) === "none" ? [`${name} has no changeset to release it.`] : [];

    const base = history.baseOf(each, since);
    const before = base === undefined ? undefined : history.manifestAt(base, each);
    // It is being released now, by changesets that are used up.
    if (base === undefined || before?.version !== version) return [];

    const earlier = history.filesAt(base, ".changeset");
    const added = changesets.filter(({ id }) => !earlier.includes(`.changeset/${id}.md`));
    const declared = bumpIn(added);
    const uncovered = history
      .modelChanges(base, each)
      .filter((change) => highest([CLASSES[change.class].bump, declared]) !== declared);
    if (uncovered.length > 0) {
      const has = declared === "none" ? "none" : `only a ${declared} one`;
      return [`${name} needs a ${bumpOf(uncovered)} changeset, and has ${has}.\n\n${notes(uncovered)}`];
    }

    const isChanged =
      history.differs(base, `${each.folder}/src`) ||
      !isDeepStrictEqual(publicFields(before, names), publicFields(each.manifest, names));
    const isWaived = added.some(({ releases }) => releases.length === 0);
    return isChanged && declared === "none" && !isWaived ? [`${name} has changed, and has no changeset.`] : [];
  });
}

/** What users can notice of a package.json, less the ranges of sibling packages, which releases keep up. */
function publicFields(manifest: Manifest, siblings: string[]): unknown {
  const ignored = ["scripts", "devDependencies", "nx", ...siblings];
  return JSON.parse(JSON.stringify(manifest), (key, value: unknown) => (ignored.includes(key) ? undefined : value));
}

class History {
  constructor(private readonly root: string) {}

  baseOf({ folder }: Package, since?: string): string | undefined {
    if (this.git("rev-parse", "--is-shallow-repository") === "true") {
      throw new InputError("The changeset check needs the whole history: run `git fetch --unshallow`.");
    }
    const fork = since === undefined ? undefined : this.git("merge-base", "--end-of-options", since, "HEAD");
    const range = fork ? `${fork}..HEAD` : "HEAD";
    return this.git("log", "-1", "--format=%H", '-G^  "version":', range, "--", `${folder}/package.json`) || fork;
  }

  filesAt(commit: string, folder: string): string[] {
    return this.git("ls-tree", "--name-only", "-z", commit, `${folder}/`).split("\0");
  }

  manifestAt(commit: string, { folder }: Package): Manifest | undefined {
    const file = `${folder}/package.json`;
    if (!this.filesAt(commit, folder).includes(file)) return undefined;
    return JSON.parse(this.git("show", `${commit}:${file}`)) as Manifest;
  }

  /** Whether the working tree differs from `commit` under these paths. */
  differs(commit: string, ...paths: string[]): boolean {
    const tracked = this.git("diff", "--name-only", commit, "--", ...paths);
    return Boolean(tracked || this.git("ls-files", "--others", "--exclude-standard", "--", ...paths));
  }

  modelChanges(commit: string, { folder }: Package): Change[] {
    const current = path.join(this.root, folder);
    if (!existsSync(path.join(current, "spec")) || !this.differs(commit, `${folder}/spec`, `${folder}/overlay`))
      return [];
    const scratch = mkdtempSync(path.join(tmpdir(), "keelson-base-"));
    try {
      this.git("archive", `--output=${path.join(scratch, "base.tar")}`, commit, folder);
      outputOf("tar", ["-xf", "base.tar"], scratch);
      const changes = compare(loadProvider(path.join(scratch, folder)).model, loadProvider(current).model);
      if (this.differs(commit, `${folder}/spec`)) return changes;
      // The plugin is the same, so it always did replace what the overlay now says that it does.
      return changes.map((change) => (change.what === NOW_REPLACES ? { ...change, class: "other" } : change));
    } finally {
      rmSync(scratch, { recursive: true });
    }
  }

  private git(...args: string[]): string {
    return outputOf("git", args, this.root);
  }
}
