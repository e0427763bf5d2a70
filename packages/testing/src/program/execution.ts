/** One run of a program, with a Pulumi runtime state of its own. */
import { setImmediate } from "node:timers/promises";
import { loadedPackages } from "@keelson/utilities";
import * as pulumi from "@pulumi/pulumi";
import { Activity } from "./activity";
import { Engine, type EngineSettings } from "../engine/engine";
import { Inventor } from "../values/invented";
import { createMonitor } from "../engine/monitor";
import type { CallRecord, Declaration, ResourceRecord } from "../engine/records";
import { Packages } from "../packages/packages";
import { ProgramError } from "./errors";
import type { RunOptions } from "./options";
import { type Config, configOf } from "../project/config";
import type { Project } from "../project/project";
import { type Store, withNewStore } from "./pulumi-state";
import { findingsOf } from "../review/findings";
import { Secrets } from "../secrets/secrets";
import { captureSite, userFrames } from "./sites";
import { Stack } from "../stack/stack";
import { secretsIn } from "../engine/wire";

// Taken now, before a test can fake it.
const nextTurn = setImmediate;

export interface ExecutionOptions extends RunOptions {
  /** Tells the program that this is a preview, whether or not computed values are known. */
  readonly dryRun?: boolean;
}

export class Execution {
  /** All that was secret at some point of the run. Complete once it has ended. */
  readonly secrets = new Secrets();
  private onFailure?: () => void;
  /** Resolves at the first error. */
  readonly failed = new Promise<void>((resolve) => (this.onFailure = resolve));
  private readonly packages = new Packages(loadedPackages);
  private readonly inventor = new Inventor(this.packages);
  private readonly settings: EngineSettings;
  private readonly config: Config;
  private readonly engine: Engine;
  private readonly activity: Activity;
  private readonly declarations = new Map<string, Declaration[]>();
  private readonly errors: unknown[] = [];
  private store?: Store;
  private answered?: Promise<unknown>;
  private isOpen = true;

  constructor(
    options: ExecutionOptions,
    private readonly project?: Project,
  ) {
    this.settings = {
      ...options,
      project: options.project ?? project?.name ?? "project",
      stack: project?.stack ?? options.stack ?? "dev",
      dryRun: Boolean(options.dryRun ?? options.preview),
    };
    this.config = configOf(this.settings, project?.config ?? {}, this.inventor);
    this.engine = new Engine(this.settings, this.packages, this.inventor);
    this.activity = new Activity({
      onError: (error) => this.fail(error),
      onSecret: (value) => this.secrets.add(value),
    });
  }

  /** `end` must follow. */
  start(program: () => unknown): void {
    const { project, stack, dryRun, organization = "organization" } = this.settings;
    const rootDirectory = this.project?.root ?? process.cwd();
    const main = async (): Promise<unknown> => {
      this.noteDeclarations();
      return await program();
    };
    this.activity.start(() =>
      withNewStore((store) => {
        this.store = store;
        store.settings.monitor = createMonitor(this.engine, () => this.isOpen);
        const identity = { project, stack, organization, rootDirectory };
        Object.assign(store.settings.options, identity, { dryRun, monitorAddr: "mock", engineAddr: undefined });
        pulumi.runtime.setAllConfig(this.config.values, this.config.secretKeys);
        this.activity.waitFor(pulumi.runtime.runInPulumiStack(main).catch((error) => this.fail(error)));
      }),
    );
  }

  fail(error: unknown): void {
    this.errors.push(error);
    this.onFailure?.();
  }

  get hasFailed(): boolean {
    return this.errors.length > 0;
  }

  async isBusy(): Promise<boolean> {
    // Pulumi replaces this promise with a longer one whenever a request starts.
    const answered = this.store?.settings.rpcDone;
    if (answered && answered !== this.answered) this.activity.waitFor((this.answered = answered));
    // After a turn of the event loop, every promise that can settle has.
    await nextTurn();
    return this.activity.isBusy() || answered !== this.store?.settings.rpcDone;
  }

  end(): { stack: Stack; error?: ProgramError } {
    this.isOpen = false;
    this.activity.stop();
    this.store?.callbacks?.shutdown();
    // Otherwise Pulumi could report what a failed program left pending as a leak when the process exits.
    this.store?.leakCandidates.clear();
    if (this.store?.logErrorCount) this.fail(new Error("The program reported an error with pulumi.log.error()."));

    const { resources, calls } = this.engine;
    for (const resource of resources) resource.declaration = this.declarations.get(resource.urn)?.shift();
    const declared = resources.toSorted((a, b) => orderOf(a) - orderOf(b));
    const configSecrets = new Secrets();
    configSecrets.add(this.config.secrets);
    this.secrets.add([
      this.config.secrets,
      [...resources, ...calls].map((each) => secretsIn([each.inputs, each.outputs])),
    ]);

    const findings = findingsOf({
      resources: declared,
      calls,
      packages: this.packages,
      config: this.config.values,
      evidence: { hasInvented: (text) => this.inventor.hasInvented(text), redact: this.secrets.redact },
      waive: this.settings.waive,
      locate: (request) => {
        const site = (request as ResourceRecord).declaration?.site ?? (request as CallRecord).site;
        return site && userFrames(site)[0];
      },
    }).map((found) => ({
      ...found,
      name: found.name && configSecrets.redact(found.name),
      urn: found.urn && configSecrets.redact(found.urn),
    }));
    const stack = new Stack(declared, calls, findings, configSecrets);
    return { stack, error: this.hasFailed ? new ProgramError(this.errors[0], stack, this.secrets) : undefined };
  }

  /** A transformation is the one place where Pulumi shows each resource while the user's frames are on the stack. */
  private noteDeclarations(): void {
    let count = 0;
    pulumi.runtime.registerStackTransformation(({ resource: instance, opts }) => {
      if (opts.urn) return undefined;
      const declaration = { instance, site: captureSite(), order: ++count };
      const note = (urn: string): unknown =>
        this.declarations.get(urn)?.push(declaration) ?? this.declarations.set(urn, [declaration]);
      // The URN's Output exists once the constructor has returned. Pulumi itself reports a failure.
      queueMicrotask(
        () =>
          void (instance.urn as unknown as { promise(): Promise<string> } | undefined)
            ?.promise()
            .then(note, () => undefined),
      );
      return undefined;
    });
  }
}

function orderOf({ declaration }: ResourceRecord): number {
  return declaration?.order ?? 0;
}
