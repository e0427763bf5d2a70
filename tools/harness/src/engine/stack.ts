import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import type { ConfigMap, EngineEvent, OutputMap } from "@pulumi/pulumi/automation";
import { type Exit, runPulumi } from "./cli";
import { type Result, resultOf } from "./events";
import { installLanguageHost, installSdk, type Sdk } from "./install";
import type { Values } from "./values";

export interface StackOptions {
  /** A Pulumi project's folder, which is copied. Without one, the project is `files` as plain JavaScript. */
  project?: string;
  /** Files to add to the project, or to replace in it, by name. */
  files?: Record<string, string>;
  config?: ConfigMap;
  /** What the program's `@keelson/*` imports lead to. The default is Keelson. */
  sdk?: Sdk;
  /** Whether Pulumi checks the program's types on each run, as it does for users. It takes seconds. */
  typeCheck?: boolean;
  env?: Record<string, string>;
}

export interface RunOptions {
  /** Carries on past a resource that fails, and returns the failures instead of throwing. */
  continueOnError?: boolean;
  /** Reads every resource from the cloud first. */
  refresh?: boolean;
  /** After this many seconds the run's processes are killed, and it has failed. */
  deadline?: number;
  /** More arguments for the CLI. */
  flags?: string[];
}

export interface StateResource {
  urn: string;
  type: string;
  id?: string;
  inputs?: Values;
  outputs?: Values;
}

/** What `pulumi stack export` prints. */
export interface Export {
  version: number;
  deployment: { resources?: StateResource[] };
}

const PLAIN_PROJECT = JSON.stringify({ name: "program", runtime: { name: "nodejs", options: { typescript: false } } });

const DEADLINE_SECONDS = 570;

/**
 * A stack named `dev` on the real engine, without plugins. Its project, file backend and Pulumi home are in a
 * temporary folder, which `dispose` removes. Each method is one run of the CLI, or none.
 */
export abstract class Stack {
  protected readonly root = fs.mkdtempSync(path.join(os.tmpdir(), "keelson-engine-"));
  protected readonly home = path.join(this.root, "home");
  /** The project's folder. */
  readonly folder = path.join(this.root, "project");
  private readonly backend = path.join(this.root, "backend");
  private readonly env: Record<string, string | undefined>;

  protected constructor({ project, files = {}, sdk = "keelson", typeCheck, env }: StackOptions) {
    const bin = path.join(this.root, "bin");
    fs.mkdirSync(this.backend);
    if (project)
      fs.cpSync(project, this.folder, { recursive: true, filter: (file) => path.basename(file) !== "node_modules" });
    else this.write({ "Pulumi.yaml": PLAIN_PROJECT });
    this.write(files);
    this.useSdk(sdk);
    installLanguageHost(bin);

    // The developer's own credentials must never lead a test to a real cloud.
    const inherited = Object.entries(process.env).filter(([name]) => !/^(OS|PULUMI)_/.test(name));
    this.env = {
      ...Object.fromEntries(inherited),
      PULUMI_HOME: this.home,
      PULUMI_BACKEND_URL: `file://${this.backend}`,
      PULUMI_CONFIG_PASSPHRASE: "test",
      PULUMI_DEBUG_COMMANDS: "true",
      PULUMI_SKIP_UPDATE_CHECK: "true",
      PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION: "true",
      PULUMI_DISABLE_REGISTRY_RESOLVE: "true",
      PULUMI_NODEJS_TRANSPILE_ONLY: String(!typeCheck),
      // Last, so that the official language host is used where the CLI came with one.
      PATH: [process.env.PATH, bin].join(path.delimiter),
      ...env,
    };
  }

  protected async initialize({ config }: StackOptions): Promise<this> {
    await this.pulumi("stack", "init", "dev");
    if (config) await this.configure(config);
    return this;
  }

  /** Runs any command, and returns its standard output. */
  async pulumi(...args: string[]): Promise<string> {
    const { ending, stdout, output } = await this.execute(args);
    if (ending !== "success") throw new Error(`pulumi ${args.join(" ")} failed:\n${output}`);
    return stdout;
  }

  async configure(config: ConfigMap): Promise<void> {
    const pairs = Object.entries(config).map(
      ([key, { value, secret }]) => `--${secret ? "secret" : "plaintext"}=${key}=${value}`,
    );
    await this.pulumi("config", "set-all", ...pairs);
  }

  preview(options?: RunOptions): Promise<Result> {
    return this.operate(["preview", "--diff"], options);
  }

  up(options?: RunOptions): Promise<Result> {
    return this.operate(["up", "--diff", ...atOnce(options)], options);
  }

  refresh(options?: RunOptions): Promise<Result> {
    return this.operate(["refresh", ...atOnce()], options);
  }

  destroy(options?: RunOptions): Promise<Result> {
    return this.operate(["destroy", ...atOnce(options)], options);
  }

  /** With its secrets decrypted, but still marked. */
  async export(): Promise<Export> {
    return JSON.parse(await this.pulumi("stack", "export", "--show-secrets")) as Export;
  }

  async outputs(): Promise<OutputMap> {
    const shown = JSON.parse(await this.pulumi("stack", "output", "--json", "--show-secrets")) as Values;
    const stored = this.state().find(({ type }) => type === "pulumi:pulumi:Stack")?.outputs ?? {};
    const isSecret = (name: string): boolean => JSON.stringify(stored[name]).includes('"ciphertext":');
    return Object.fromEntries(Object.entries(shown).map(([name, value]) => [name, { value, secret: isSecret(name) }]));
  }

  /** Adds files to the project, or replaces them. */
  write(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
      const file = path.join(this.folder, name);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, text);
    }
  }

  useSdk(sdk: Sdk): void {
    installSdk(this.folder, sdk);
  }

  /** The resources as the backend holds them, with secrets encrypted. */
  state(): StateResource[] {
    const [file = ""] = this.backendFiles().filter((name) => /\/stacks\/[^/]+\/dev\.json$/.test(name));
    const state = JSON.parse(fs.readFileSync(file, "utf8")) as { checkpoint: { latest?: Export["deployment"] } };
    return state.checkpoint.latest?.resources ?? [];
  }

  /** The paths of all that the backend keeps: state, history and backups. */
  backendFiles(): string[] {
    const names = fs.readdirSync(this.backend, { recursive: true, encoding: "utf8" });
    return names.map((name) => path.join(this.backend, name)).filter((file) => fs.statSync(file).isFile());
  }

  dispose(): void {
    fs.rmSync(this.root, { recursive: true, force: true });
  }

  private execute(args: string[], seconds = DEADLINE_SECONDS): Promise<Exit> {
    return runPulumi(args, { cwd: this.folder, env: this.env, seconds });
  }

  private async operate(command: string[], options: RunOptions = {}): Promise<Result> {
    const log = path.join(this.root, "events.jsonl");
    fs.writeFileSync(log, "");
    const flags = [`--event-log=${log}`, ...(options.refresh ? ["--refresh"] : []), ...(options.flags ?? [])];
    const { ending, output } = await this.execute([...command, ...flags], options.deadline);
    // A killed CLI leaves its lock behind.
    if (ending === "deadline") fs.rmSync(path.join(this.backend, ".pulumi/locks"), { recursive: true, force: true });
    const problem = `pulumi ${command[0]} ${ending === "deadline" ? "passed its deadline" : "failed"}`;
    if (ending !== "success" && !options.continueOnError) throw new Error(`${problem}:\n${output}`);

    const lines = fs.readFileSync(log, "utf8").split("\n").slice(0, -1);
    const result = resultOf(
      lines.map((line) => JSON.parse(line) as EngineEvent),
      output,
    );
    if (ending === "deadline") result.failures.push({ message: problem });
    else if (ending === "failure" && result.failures.length === 0) result.failures.push({ message: output });
    return result;
  }
}

const atOnce = (options?: RunOptions): string[] => [
  "--yes",
  "--skip-preview",
  ...(options?.continueOnError ? ["--continue-on-error"] : []),
];
