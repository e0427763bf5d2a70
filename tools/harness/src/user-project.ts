/** A user's project in a folder outside the checkout, where nothing resolves unless it was installed there. */
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { execa } from "execa";
import { type Launch, launch, type LaunchOptions } from "./launcher";
import { TOOL_CACHE, WORKSPACE_ROOT } from "./paths";

const PROGRAMS = path.join(WORKSPACE_ROOT, "tools/e2e/test/consumer/programs");

/** The programs import each provider by the name of its official SDK. */
export const OFFICIAL_NAMES = {
  nomad: "@pulumi/nomad",
  openstack: "@pulumi/openstack",
  rancher2: "@pulumi/rancher2",
  upcloud: "@upcloud/pulumi-upcloud",
};

export function temporaryFolder(): string {
  return realpathSync(mkdtempSync(path.join(tmpdir(), "keelson-consumer-")));
}

export interface ProjectOptions {
  manager?: "npm" | "pnpm";
  /** Renames the programs' imports to `@keelson/nomad` or `keelson/nomad`. Without it they keep the official names. */
  scope?: "@keelson" | "keelson";
  /** The folder of the Node installation to use, if not this process's. */
  nodeBin?: string;
}

export class UserProject {
  private readonly manager: "npm" | "pnpm";
  private readonly nodeBin: string;

  constructor(
    readonly folder: string,
    { manager = "npm", scope, nodeBin = path.dirname(process.execPath) }: ProjectOptions = {},
  ) {
    this.manager = manager;
    this.nodeBin = nodeBin;
    mkdirSync(folder, { recursive: true });
    this.write("package.json", JSON.stringify({ name: "project", private: true }));
    for (const name of readdirSync(PROGRAMS)) {
      const text = readFileSync(path.join(PROGRAMS, name), "utf8");
      this.write(name, scope ? renamed(text, scope) : text);
    }
  }

  write(name: string, text: string): void {
    writeFileSync(path.join(this.folder, name), text);
  }

  /** Install scripts stay off, since no package needs them. */
  async add(...packages: string[]): Promise<void> {
    const store = this.manager === "pnpm" ? [`--store-dir=${path.join(TOOL_CACHE, "pnpm")}`] : [];
    await this.run(this.manager, "add", "--ignore-scripts", ...store, ...packages);
  }

  /** Runs a command, which may be one of the checkout's tools, and returns what it printed. Rejects if it fails. */
  async run(command: string, ...args: string[]): Promise<string> {
    const PATH = [this.nodeBin, path.join(WORKSPACE_ROOT, "node_modules/.bin"), process.env.PATH].join(path.delimiter);
    return (await execa(command, args, { cwd: this.folder, env: { PATH } })).stdout;
  }

  launch(program: string, options: Partial<LaunchOptions> = {}): Promise<Launch> {
    return launch({
      cwd: this.folder,
      program,
      typescript: program.endsWith(".ts"),
      node: path.join(this.nodeBin, "node"),
      env: { PULUMI_CONFIG: JSON.stringify({ "openstack:region": "north" }) },
      ...options,
    });
  }
}

function renamed(text: string, scope: string): string {
  return Object.entries(OFFICIAL_NAMES).reduce(
    (result, [id, official]) => result.replaceAll(`"${official}`, `"${scope}/${id}`),
    text.replaceAll('"@keelson/', `"${scope}/`),
  );
}
