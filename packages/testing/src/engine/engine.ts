/** Stands in for Pulumi's engine and for every plugin. */
import { closestName, type Descriptor } from "@keelson/utilities";
import { runtime } from "@pulumi/pulumi";
import { DefaultProviders } from "./default-providers";
import type { Request } from "./mocks";
import type { RunOptions } from "../program/options";
import { decodeSettings } from "./settings";
import { reveal, secret, secretsIn } from "./wire";
import { type Values, WIRE_UNKNOWN } from "./wire";
import { type Packages, pluginOf } from "../packages/packages";
import type { Config } from "../project/config";
import { type Autonaming, parseAutonaming } from "../values/autonaming";
import type { Account } from "../values/simulator";
import type { Inventor } from "../values/invented";
import { merge } from "../values/merge";
import {
  type Backend,
  type Call,
  type CallRecord,
  type Planner,
  type Registration,
  type ResourceRecord,
  STACK,
} from "./records";

export interface EngineSettings extends RunOptions {
  readonly organization: string;
  readonly project: string;
  readonly stack: string;
  /** What `pulumi.runtime.isDryRun()` says. An output that the engine leaves out is then unknown. */
  readonly dryRun: boolean;
  readonly planner?: Planner;
}

export class Engine implements Backend {
  /** In the order of their registration, with any duplicates. */
  readonly resources: ResourceRecord[] = [];
  readonly calls: CallRecord[] = [];
  private readonly byUrn = new Map<string, ResourceRecord>();
  private readonly autonaming?: Autonaming;
  private readonly defaultProviders: DefaultProviders;

  constructor(
    private readonly settings: EngineSettings,
    config: Config,
    private readonly packages: Packages,
    private readonly inventor: Inventor,
  ) {
    this.autonaming = parseAutonaming(config.values, settings);
    this.defaultProviders = new DefaultProviders(config);
  }

  find(urn: string): ResourceRecord {
    const resource = this.byUrn.get(urn);
    if (!resource) throw new Error(`The stack has no resource ${urn}.`);
    return resource;
  }

  async register(registration: Registration): Promise<ResourceRecord> {
    const { kind, type, name, options, secretOutputs } = registration;
    const parent = this.byUrn.get(registration.parent ?? "");
    const lineage = parent && parent.type !== STACK ? `${parent.lineage}$${type}` : type;
    const urn = `urn:pulumi:${this.settings.stack}::${this.settings.project}::${lineage}::${name}`;
    const descriptor = this.packages.descriptor(type, registration.version);
    const inputs = kind === "provider" ? decodeSettings(registration.inputs, descriptor) : withoutCode(registration);
    const account = kind === "custom" || kind === "read" ? this.accountOf(registration) : {};

    const context = { packages: this.packages, inventor: this.inventor, autonaming: this.autonaming };
    const step = this.settings.planner?.step({ ...registration, inputs, urn, lineage, descriptor }, context);
    const mocked = type === STACK ? {} : await this.mocked({ type, name, inputs }, descriptor);
    const existingId = registration.id ?? options.importId;
    const made = this.inventor.resource({
      ...{ descriptor, urn, mocked, autonaming: this.autonaming, ...account, ...step },
      // A provider's outputs stay JSON text.
      inputs: kind === "component" ? {} : kind === "provider" ? registration.inputs : (step?.inputs ?? inputs),
      id: existingId,
      read: kind === "read",
      unknown: existingId === undefined ? Boolean(this.settings.preview) : existingId === WIRE_UNKNOWN,
    });
    const id = kind === "component" ? undefined : made.id;
    const outputs = type === "pulumi:pulumi:StackReference" ? await this.otherStack(id ?? name) : made.outputs;
    for (const key of secretOutputs) if (Object.hasOwn(outputs, key)) outputs[key] = secret(outputs[key]);

    const checked = kind === "custom" ? made.checked : inputs;
    const resource = { ...registration, inputs, checked, id, urn, lineage, descriptor, outputs };
    this.resources.push(resource);
    if (!this.byUrn.has(urn)) this.byUrn.set(urn, resource);
    return resource;
  }

  async call(request: Call): Promise<Values> {
    const { type, inputs } = request;
    const account = this.accountOf(request);
    const descriptor = this.packages.descriptor(type, request.version);
    const call: CallRecord = { ...request, descriptor, outputs: {} };
    this.calls.push(call);
    const mocked = await this.mocked({ type, name: "", inputs }, descriptor);
    if (descriptor) {
      call.outputs = this.inventor.lookup({ descriptor, inputs, mocked, ...account });
    } else if (/^pulumi:providers:.*\/terraformConfig$/.test(type)) {
      const { inputs: settings } = this.find(reveal(inputs.__self__) as string);
      call.outputs = merge<Values>({ result: secret(inSnakeCase(settings)) }, mocked);
    } else {
      call.outputs = mocked;
    }
    call.outputs = this.settings.planner?.result?.(call, call.outputs, mocked) ?? call.outputs;
    return call.outputs;
  }

  private accountOf({ type, provider }: Pick<Call, "type" | "provider">): Account {
    if (provider) return { provider, settings: this.byUrn.get(provider)?.inputs };
    return type.startsWith("pulumi:") ? {} : { settings: this.defaultProviders.settings(pluginOf(type), type) };
  }

  private async mocked(request: Request, descriptor: Descriptor | undefined): Promise<Values> {
    const { mocks = [], otherPackages } = this.settings;
    const { type, name } = request;
    const answers = mocks
      .filter((mock) => mock.type === type && (mock.name ?? name) === name)
      .map((mock) => mock.answer);
    if (otherPackages && !descriptor && !type.startsWith("pulumi:pulumi:")) answers.unshift(otherPackages);

    let outputs: Values = {};
    for (const answer of answers) {
      const more = (await answer({ ...request, inputs: reveal(request.inputs) })) ?? {};
      outputs = merge(outputs, await runtime.serializeProperties("mock", more)) as Values;
    }
    if (descriptor) refuseStrayOutputs(outputs, descriptor);
    return outputs;
  }

  private async otherStack(name: string): Promise<Values> {
    const { stackReferences = {}, dryRun } = this.settings;
    const given = Object.hasOwn(stackReferences, name) ? stackReferences[name] : undefined;
    if (!given && dryRun) return { name, outputs: WIRE_UNKNOWN, secretOutputNames: [] };
    if (!given) throw new Error(`Give the outputs of the stack "${name}" in the option stackReferences.`);
    const outputs = await runtime.serializeProperties("stackReferences", given);
    return { name, outputs, secretOutputNames: Object.keys(outputs).filter((key) => secretsIn(outputs[key]).length) };
  }
}

/** A dynamic provider never runs here, and its code would make snapshots unstable. */
function withoutCode({ type, inputs }: Registration): Values {
  return type.startsWith("pulumi-nodejs:dynamic") ? { ...inputs, __provider: "[code]" } : inputs;
}

function refuseStrayOutputs(outputs: Values, { name, properties }: Descriptor): void {
  const names = ["id", ...Object.keys(properties).filter((key) => properties[key]?.output)];
  const stray = Object.keys(outputs).find((key) => !names.includes(key));
  if (stray === undefined) return;
  const meant = closestName(stray, names);
  throw new Error(
    `A mock sets "${stray}", which is not an output of ${name}.${meant ? ` Did you mean "${meant}"?` : ""}`,
  );
}

function inSnakeCase(settings: Values): Values {
  const snake = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [snake(key), value]));
}
