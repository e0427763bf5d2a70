/** The engine's side of one run of a program, in whichever process the program is. */
import { runtime } from "@pulumi/pulumi";
import { Engine, type EngineSettings } from "../engine/engine";
import type { Declaration, ResourceRecord } from "../engine/records";
import { secretsIn } from "../engine/wire";
import type { Config } from "../project/config";
import type { Project } from "../project/project";
import { Secrets } from "../secrets/secrets";
import { Inventor } from "../values/invented";
import type { Outcome } from "./outcome";
import { ProgramPackages } from "./packages";
import { newStore, withStore } from "./pulumi-state";

export class Execution {
  readonly secrets = new Secrets();
  readonly packages: ProgramPackages;
  readonly engine: Engine;
  /** Pulumi's state for this run. Mocks see it too, wherever the program is. */
  readonly store = newStore();
  private readonly inventor: Inventor;
  private readonly declarations = new Map<string, Declaration[]>();
  private failure: Outcome["failure"];

  constructor(
    private readonly settings: EngineSettings,
    private readonly config: Config,
    project?: Project,
  ) {
    this.packages = new ProgramPackages(project?.folder ?? process.cwd());
    this.inventor = new Inventor(this.packages);
    for (const placeholder of config.placeholders) this.inventor.guess(placeholder);
    this.engine = new Engine(settings, config, this.packages, this.inventor);

    const { stack, organization, dryRun } = settings;
    const identity = { project: settings.project, stack, organization, rootDirectory: project?.root ?? process.cwd() };
    Object.assign(this.store.settings.options, identity, { dryRun, monitorAddr: "mock", engineAddr: undefined });
    this.store.supportsSecrets = true;
    withStore(this.store, () => runtime.setAllConfig(config.values, config.secretKeys));
  }

  hasLookedUp(): boolean {
    return this.engine.calls.length > 0;
  }

  declare(urn: string, declaration: Declaration): void {
    if (!this.declarations.get(urn)?.push(declaration)) this.declarations.set(urn, [declaration]);
  }

  fail(error: unknown): void {
    this.failure ??= { error };
  }

  get hasFailed(): boolean {
    return this.failure !== undefined;
  }

  end(log = ""): Outcome {
    const { settings, config, packages, inventor, secrets, failure } = this;
    const { resources, calls } = this.engine;
    for (const resource of resources) resource.declaration = this.declarations.get(resource.urn)?.shift();
    secrets.add(config.secrets);
    for (const { inputs, outputs } of [...resources, ...calls]) secrets.add(secretsIn([inputs, outputs]));
    const declared = resources.toSorted((a, b) => orderOf(a) - orderOf(b));
    return { settings, config, packages, inventor, resources: declared, calls, secrets, log, failure };
  }
}

function orderOf({ declaration }: ResourceRecord): number {
  return declaration?.order ?? 0;
}
