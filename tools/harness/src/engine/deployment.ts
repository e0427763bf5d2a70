import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { type ConfigMap, type EngineEvent, LocalWorkspace, type OpType, type Stack } from "@pulumi/pulumi/automation";
import { findPulumi } from "./cli";
import { Cloud } from "./cloud";
import { installLanguageHost, installPlugin, installSdk, type Sdk } from "./install";
import { pinnedPlugin, type PluginName, PLUGINS } from "./packages";
import { parseUrn } from "./urn";
import type { Values } from "./values";

export interface DeploymentOptions {
  /** A Pulumi project's folder, which is copied. Without one, the project is `files` as plain JavaScript. */
  project?: string;
  /** Files to add to the project, or to replace in it, by name. */
  files?: Record<string, string>;
  config?: ConfigMap;
  /** What the program's `@keelson/*` imports lead to. The default is Keelson. */
  sdk?: Sdk;
  /** Another deployment's cloud, to share in place of an empty one. */
  cloud?: Cloud;
  /** The plugin versions to install. The default is each package's pinned one. */
  plugins?: [PluginName, string][];
  /** Whether Pulumi checks the program's types on each run, as it does for users. It takes seconds. */
  typeCheck?: boolean;
  env?: Record<string, string>;
}

export interface Step {
  op: OpType;
  type: string;
  name: string;
}

export interface Result {
  /** What the engine did or would do, without the resources that stay the same. */
  changes: Step[];
  /** What the CLI printed, with every property of each change. */
  output: string;
}

export interface StateResource {
  urn: string;
  type: string;
  id?: string;
  inputs?: Values;
  outputs?: Values;
}

const PLAIN_PROJECT = JSON.stringify({ name: "program", runtime: { name: "nodejs", options: { typescript: false } } });

/**
 * A stack named `dev` on the real engine and the test plugin. Its project, file backend and Pulumi home are in a
 * temporary folder, which `dispose` removes.
 */
export class Deployment {
  private constructor(
    /** The Automation API's stack, for whatever this class lacks. */
    readonly stack: Stack,
    readonly cloud: Cloud,
    private readonly root: string,
  ) {}

  static async create(options: DeploymentOptions): Promise<Deployment> {
    const pulumiCommand = await findPulumi();
    const root = fs.mkdtempSync(path.join(os.tmpdir(), "keelson-engine-"));
    const inRoot = (name: string): string => path.join(root, name);
    const [workDir, pulumiHome] = [inRoot("project"), inRoot("home")];
    const cloud = options.cloud ?? new Cloud(inRoot("cloud"));

    fs.mkdirSync(inRoot("backend"));
    writeProject(workDir, options);
    installSdk(workDir, options.sdk ?? "keelson");
    installLanguageHost(inRoot("bin"));
    const plugins = options.plugins ?? PLUGINS.map((name) => [name, pinnedPlugin(name).version] as const);
    for (const [name, version] of plugins) installPlugin(pulumiHome, cloud, name, version);

    const envVars = {
      PULUMI_BACKEND_URL: `file://${inRoot("backend")}`,
      PULUMI_CONFIG_PASSPHRASE: "test",
      PULUMI_SKIP_UPDATE_CHECK: "true",
      PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
      PULUMI_DISABLE_REGISTRY_RESOLVE: "true",
      PULUMI_NODEJS_TRANSPILE_ONLY: String(!options.typeCheck),
      // Last, so that the official language host is used where the CLI came with one.
      PATH: [process.env.PATH, inRoot("bin")].join(path.delimiter),
      ...options.env,
    };
    const stack = await LocalWorkspace.createStack(
      { stackName: "dev", workDir },
      { pulumiCommand, pulumiHome, envVars },
    );
    if (options.config) await stack.setAllConfig(options.config);
    return new Deployment(stack, cloud, root);
  }

  preview(): Promise<Result> {
    return record((onEvent) => this.stack.preview({ onEvent, diff: true }));
  }

  up(): Promise<Result> {
    return record((onEvent) => this.stack.up({ onEvent, diff: true }));
  }

  refresh(): Promise<Result> {
    return record((onEvent) => this.stack.refresh({ onEvent }));
  }

  destroy(): Promise<Result> {
    return record((onEvent) => this.stack.destroy({ onEvent }));
  }

  /** Adds files to the project, or replaces them. */
  write(files: Record<string, string>): void {
    writeFiles(this.stack.workspace.workDir, files);
  }

  useSdk(sdk: Sdk): void {
    installSdk(this.stack.workspace.workDir, sdk);
  }

  /** The resources as the backend holds them, with secrets encrypted. */
  state(): StateResource[] {
    const [file = ""] = this.backendFiles().filter((name) => /\/stacks\/[^/]+\/dev\.json$/.test(name));
    const state = JSON.parse(fs.readFileSync(file, "utf8")) as {
      checkpoint: { latest?: { resources?: StateResource[] } };
    };
    return state.checkpoint.latest?.resources ?? [];
  }

  /** The paths of all that the backend keeps: state, history and backups. */
  backendFiles(): string[] {
    const backend = path.join(this.root, "backend");
    const paths = fs
      .readdirSync(backend, { recursive: true, encoding: "utf8" })
      .map((name) => path.join(backend, name));
    return paths.filter((file) => fs.statSync(file).isFile());
  }

  dispose(): void {
    fs.rmSync(this.root, { recursive: true, force: true });
  }
}

function writeProject(folder: string, { project, files }: DeploymentOptions): void {
  fs.mkdirSync(folder);
  if (project)
    fs.cpSync(project, folder, { recursive: true, filter: (file) => path.basename(file) !== "node_modules" });
  else fs.writeFileSync(path.join(folder, "Pulumi.yaml"), PLAIN_PROJECT);
  writeFiles(folder, files ?? {});
}

function writeFiles(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
}

async function record(
  run: (onEvent: (event: EngineEvent) => void) => Promise<{ stdout: string; stderr: string }>,
): Promise<Result> {
  // A component reports twice when it registers its outputs.
  const changes = new Map<string, Step>();
  const { stdout, stderr } = await run(({ resOutputsEvent }) => {
    if (!resOutputsEvent) return;
    const { op, type, urn } = resOutputsEvent.metadata;
    if (op !== "same" && type !== "pulumi:pulumi:Stack")
      changes.set(`${op} ${urn}`, { op, type, name: parseUrn(urn).name });
  });
  return { changes: [...changes.values()], output: stdout + stderr };
}
