/** The two sides of a release rehearsal: a copy of this repository, and a user's project. */
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { WORKSPACE_ROOT } from "../paths";
import type { Registry } from "./registry";

const ENVIRONMENT = {
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
  npm_config_provenance: "false",
  NO_COLOR: "1",
};

export class Project {
  /** A project whose @keelson packages come from, and go to, `registry`. */
  constructor(
    readonly folder: string,
    private readonly registry: Registry,
  ) {
    mkdirSync(folder, { recursive: true });
    appendFileSync(path.join(folder, ".npmrc"), registry.npmrc);
  }

  /** A repository of its own, with no remote, holding the working tree as it is now. */
  static async copyOfWorkspace(folder: string, registry: Registry): Promise<Project> {
    const listing = await execa("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
      cwd: WORKSPACE_ROOT,
    });
    for (const file of listing.stdout.split("\0").filter(Boolean)) {
      const source = path.join(WORKSPACE_ROOT, file);
      if (existsSync(source)) cpSync(source, path.join(folder, file));
    }
    const copy = new Project(folder, registry);
    await copy.run("git", "init", "--initial-branch=main");
    const settings = {
      "user.name": "rehearsal",
      "user.email": "rehearsal@example.test",
      "commit.gpgSign": "false",
      "tag.gpgSign": "false",
    };
    for (const setting of Object.entries(settings)) await copy.run("git", "config", ...setting);
    await copy.commit();
    await copy.run("npm", "ci", "--ignore-scripts", "--prefer-offline");
    return copy;
  }

  async run(program: string, ...args: string[]): Promise<string> {
    return this.runWith({}, program, args);
  }

  /** The rehearsal's registry is the only one that this command knows, whatever a package's scope. */
  async publish(args = ["run", "release:publish"]): Promise<string> {
    return this.runWith({ npm_config_registry: this.registry.url }, "npm", args);
  }

  async commit(): Promise<void> {
    await this.run("git", "add", "--all");
    await this.run("git", "commit", "--message=Rehearse");
  }

  read(file: string): string {
    return readFileSync(path.join(this.folder, file), "utf8");
  }

  write(file: string, text: string): void {
    writeFileSync(path.join(this.folder, file), text);
  }

  private async runWith(env: Record<string, string>, program: string, args: string[]): Promise<string> {
    const { stdout } = await execa(program, args, {
      cwd: this.folder,
      env: { ...ENVIRONMENT, ...env },
      stdin: "ignore",
    });
    return stdout;
  }
}
