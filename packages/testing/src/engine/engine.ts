/** Stands in for Pulumi's engine and for every plugin. */
import { closestName, type Descriptor } from "@keelson/utilities";
import type { Request } from "./mocks";
import type { RunOptions } from "../program/options";
import { encode, keepingSecret, mapValues, reveal, secret, secretsIn } from "./wire";
import { type Values, WIRE_UNKNOWN } from "./wire";
import type { Packages } from "../packages/packages";
import type { Inventor } from "../values/invented";
import { merge } from "../values/merge";
import { type CallRecord, type Planner, type Registration, type ResourceRecord, STACK } from "./records";

export interface EngineSettings extends RunOptions {
  readonly project: string;
  readonly stack: string;
  /** What `pulumi.runtime.isDryRun()` says. An output that the engine leaves out is then unknown. */
  readonly dryRun: boolean;
  readonly planner?: Planner;
}

export class Engine {
  /** In the order of their registration, with any duplicates. */
  readonly resources: ResourceRecord[] = [];
  readonly calls: CallRecord[] = [];
  private readonly byUrn = new Map<string, ResourceRecord>();

  constructor(
    private readonly settings: EngineSettings,
    private readonly packages: Packages,
    private readonly inventor: Inventor,
  ) {}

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
    const descriptor = this.packages.descriptor(type);
    const inputs = kind === "provider" ? decodeSettings(registration.inputs, descriptor) : registration.inputs;

    const step = this.settings.planner?.step({ ...registration, inputs, urn, lineage, descriptor });
    const mocked = type === STACK ? {} : await this.mocked({ type, name, inputs }, descriptor);
    const existingId = registration.id ?? options.importId;
    const made = this.inventor.resource({
      descriptor,
      urn,
      inputs: kind === "component" ? {} : registration.inputs,
      mocked,
      id: existingId,
      read: kind === "read",
      unknown: existingId === undefined ? Boolean(this.settings.preview) : existingId === WIRE_UNKNOWN,
      provider: registration.provider,
    });
    const id = kind === "component" ? undefined : made.id;
    const outputs = type === "pulumi:pulumi:StackReference" ? await this.otherStack(id ?? name) : made.outputs;
    for (const key of secretOutputs) if (Object.hasOwn(outputs, key)) outputs[key] = secret(outputs[key]);

    const resource = {
      ...registration,
      inputs,
      id,
      urn,
      lineage,
      descriptor,
      outputs,
      checked: kind === "custom" ? made.checked : inputs,
    };
    this.resources.push(resource);
    if (!this.byUrn.has(urn)) this.byUrn.set(urn, resource);
    return resource;
  }

  async call(request: Omit<CallRecord, "outputs" | "descriptor">): Promise<Values> {
    const { type, inputs, provider = "" } = request;
    const descriptor = this.packages.descriptor(type);
    const call: CallRecord = { ...request, descriptor, outputs: {} };
    this.calls.push(call);
    const mocked = await this.mocked({ type, name: "", inputs }, descriptor);
    if (descriptor) {
      call.outputs = this.inventor.lookup({ descriptor, inputs, mocked, provider });
    } else if (/^pulumi:providers:.*\/terraformConfig$/.test(type)) {
      const { inputs: settings } = this.find(reveal(inputs.__self__) as string);
      call.outputs = merge({ result: secret(inSnakeCase(settings)) }, mocked) as Values;
    } else {
      call.outputs = mocked;
    }
    call.outputs = this.settings.planner?.result?.(call, call.outputs) ?? call.outputs;
    return call.outputs;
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
      outputs = merge(outputs, await encode(more)) as Values;
    }
    if (descriptor) refuseStrayOutputs(outputs, descriptor);
    return outputs;
  }

  private async otherStack(name: string): Promise<Values> {
    const { stackReferences = {}, dryRun } = this.settings;
    const given = Object.hasOwn(stackReferences, name) ? stackReferences[name] : undefined;
    if (!given && dryRun) return { name, outputs: WIRE_UNKNOWN, secretOutputNames: [] };
    if (!given) throw new Error(`Give the outputs of the stack "${name}" in the option stackReferences.`);
    const outputs = await encode(given);
    return { name, outputs, secretOutputNames: Object.keys(outputs).filter((key) => secretsIn(outputs[key]).length) };
  }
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

/** A provider's settings arrive as JSON text, unless they are strings. */
function decodeSettings(settings: Values, descriptor: Descriptor | undefined): Values {
  return mapValues(settings, (setting, key) => {
    if ((descriptor?.properties[key]?.type ?? "string") === "string") return setting;
    return keepingSecret(setting, (text) => {
      try {
        return JSON.parse(text as string) as unknown;
      } catch {
        return text;
      }
    });
  });
}

function inSnakeCase(settings: Values): Values {
  const snake = (key: string): string => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return Object.fromEntries(Object.entries(settings).map(([key, value]) => [snake(key), value]));
}
