/** The resource monitor that @pulumi/pulumi talks to. It turns protobuf requests into calls of the engine. */
import type { Alias as AliasMessage } from "@pulumi/pulumi/proto/alias_pb";
import type { Callback } from "@pulumi/pulumi/proto/callback_pb";
import { CallResponse, type InvokeResponse } from "@pulumi/pulumi/proto/provider_pb";
import { ResourceMonitorService } from "@pulumi/pulumi/proto/resource_grpc_pb";
import * as proto from "@pulumi/pulumi/proto/resource_pb";
import type { Site } from "../program/sites";
import { type Values, WIRE_UNKNOWN } from "./wire";
import type { Alias, Backend, Registration, ResourceKind, ResourceOptions } from "./records";
import { type Callbacks, Transforms } from "./transforms";

type Struct = NonNullable<ReturnType<proto.RegisterResourceRequest["getObject"]>>;
export type Reply = (error: (Error & Refusal) | null, response?: unknown) => void;

/** Pulumi reports the `message` of a failed resource, and the `details` of a failed function. `code` is gRPC's. */
export interface Refusal {
  readonly message: string;
  readonly details: string;
  readonly code: number;
}

/** What is known of a request besides its message. */
export interface Caller {
  readonly site?: Site;
}

/** A handler for each gRPC method. One that returns nothing answers with an empty message. */
export type Monitor = Readonly<Record<string, (request: never, caller: Caller) => unknown>>;

const NO_OPTIONS: ResourceOptions = {
  protect: false,
  retainOnDelete: false,
  deleteBeforeReplace: false,
  ignoreChanges: [],
  replaceOnChanges: [],
  aliases: [],
  replaceWith: [],
};

const GRPC_UNKNOWN = 2;
const GRPC_UNIMPLEMENTED = 12;

const FEATURES = [
  ...["secrets", "resourceReferences", "aliasSpecs", "deletedWith", "replaceWith", "parameterization"],
  ...["transforms", "invokeTransforms", "resourceHooks", "errorHooks"],
];

export function createMonitor(engine: Backend, callbacks: Callbacks): Monitor {
  const transforms = new Transforms(callbacks);
  const accept = (list: Callback[]) => (callback: Callback) => {
    callbacks.onRegistered?.();
    list.push(callback);
  };
  const handlers = {
    supportsFeature: (request: proto.SupportsFeatureRequest) =>
      new proto.SupportsFeatureResponse().setHassupport(FEATURES.includes(request.getId())),
    registerPackage: (request: proto.RegisterPackageRequest) =>
      new proto.RegisterPackageResponse().setRef(request.getName()),
    registerStackTransform: accept(transforms.ofStack),
    registerStackInvokeTransform: accept(transforms.ofFunctions),
    // Hooks act on real resources, so they are accepted and never called.
    registerResourceHook: accept([]),
    registerErrorHook: accept([]),

    async registerResource(request: proto.RegisterResourceRequest) {
      if (request.getParent()) inherit(request, engine.find(request.getParent()).options);
      const inherited = await transforms.applyToResource(request);
      const { urn, id, outputs } = await engine.register({
        ...identityOf(request),
        kind: kindOf(request),
        inputs: valuesOf(request.getObject()),
        propertyDependencies: propertyDependenciesOf(request),
        options: optionsOf(request),
        setsDeleteBeforeReplace: request.getDeletebeforereplacedefined() || request.getDeletebeforereplace(),
      });
      transforms.ofChildren.set(urn, inherited);
      const response = new proto.RegisterResourceResponse().setUrn(urn).setId(id === WIRE_UNKNOWN ? "" : (id ?? ""));
      return response.setObject(structLike(request.getObject(), outputs));
    },

    async readResource(request: proto.ReadResourceRequest) {
      const { urn, outputs } = await engine.register({
        ...identityOf(request),
        kind: "read",
        id: request.getId() || WIRE_UNKNOWN,
        inputs: valuesOf(request.getProperties()),
        propertyDependencies: {},
        options: NO_OPTIONS,
        setsDeleteBeforeReplace: false,
      });
      const response: proto.ReadResourceResponse & { setId?(id: string): void } = new proto.ReadResourceResponse();
      // Newer versions of Pulumi have this field, and in a preview take the id to be unknown without it.
      if (request.getId() !== WIRE_UNKNOWN) response.setId?.(request.getId());
      return response.setUrn(urn).setProperties(structLike(request.getProperties(), outputs));
    },

    registerResourceOutputs(request: proto.RegisterResourceOutputsRequest) {
      Object.assign(engine.find(request.getUrn()).outputs, valuesOf(request.getOutputs()));
    },

    async invoke(request: proto.ResourceInvokeRequest, caller: Caller) {
      // Newer versions of Pulumi answer with another class, which has the same fields.
      const { responseType } = ResourceMonitorService.invoke as unknown as { responseType: new () => InvokeResponse };
      const response = new responseType();
      if (request.getTok() === "pulumi:pulumi:getResource") {
        const { urn, id = "", outputs } = engine.find(valuesOf(request.getArgs()).urn as string);
        return response.setReturn(structLike(request.getArgs(), { urn, id, state: outputs }));
      }
      await transforms.applyToFunction(request);
      return response.setReturn(await resultOf(request, caller));
    },

    call: async (request: proto.ResourceCallRequest, caller: Caller) =>
      new CallResponse().setReturn(await resultOf(request, caller)),
  };

  async function resultOf(
    request: proto.ResourceInvokeRequest | proto.ResourceCallRequest,
    { site }: Caller,
  ): Promise<Struct> {
    const call = { type: request.getTok(), inputs: valuesOf(request.getArgs()), provider: providerOf(request) };
    return structLike(
      request.getArgs(),
      await engine.call({ ...call, version: request.getVersion() || undefined, site }),
    );
  }

  return handlers;
}

export function answer(monitor: Monitor, method: string, request: unknown, caller: Caller, reply: Reply): void {
  const refuse = (message: string, code: number): void =>
    reply(Object.assign(new Error(message), { details: message, code }));
  const handler = monitor[method];
  // A newer @pulumi/pulumi has more to ask, and knows what to do when an older engine gives this answer.
  if (!handler) return refuse("@keelson/testing does not support this request.", GRPC_UNIMPLEMENTED);
  new Promise((resolve) => resolve(handler(request as never, caller))).then(
    (response) => reply(null, response),
    (error: unknown) => refuse(error instanceof Error ? error.message : String(error), GRPC_UNKNOWN),
  );
}

function valuesOf(struct: Struct | undefined): Values {
  return struct?.toJavaScript() ?? {};
}

/** The Struct class belongs to a dependency of Pulumi's, which we reach through the request. */
function structLike(sample: Struct | undefined, values: Values): Struct {
  return (sample?.constructor as unknown as { fromJavaScript(values: Values): Struct }).fromJavaScript(values);
}

function identityOf(request: proto.RegisterResourceRequest | proto.ReadResourceRequest): Identity {
  const position = request.getSourceposition();
  return {
    position: position && `${position.getUri()}:${position.getLine()}`,
    type: request.getType(),
    name: request.getName(),
    parent: request.getParent() || undefined,
    provider: providerOf(request),
    dependencies: request.getDependenciesList(),
    secretOutputs: request.getAdditionalsecretoutputsList(),
    version: request.getVersion() || undefined,
  };
}

type Identity = Omit<Registration, "kind" | "inputs" | "propertyDependencies" | "options" | "setsDeleteBeforeReplace">;

function propertyDependenciesOf(request: proto.RegisterResourceRequest): Record<string, string[]> {
  const urns: Record<string, string[]> = {};
  request.getPropertydependenciesMap().forEach((dependencies, key) => (urns[key] = dependencies.getUrnsList()));
  return urns;
}

/** Older versions of Pulumi cannot tell false from unset, and lack the newer options. */
function inherit(request: proto.RegisterResourceRequest, parent: ResourceOptions): void {
  if (parent.protect && !request.hasProtect?.()) request.setProtect(true);
  if (parent.retainOnDelete && !request.hasRetainondelete?.()) request.setRetainondelete(true);
  if (parent.deletedWith && !request.getDeletedwith()) request.setDeletedwith(parent.deletedWith);
}

/** A reference to a provider is its URN followed by its id. */
function providerOf(request: { getProvider(): string }): string | undefined {
  const reference = request.getProvider();
  return reference ? reference.slice(0, reference.lastIndexOf("::")) : undefined;
}

function kindOf(request: proto.RegisterResourceRequest): ResourceKind {
  if (!request.getCustom()) return "component";
  return request.getType().startsWith("pulumi:providers:") ? "provider" : "custom";
}

function optionsOf(request: proto.RegisterResourceRequest): ResourceOptions {
  return {
    protect: Boolean(request.getProtect()),
    retainOnDelete: Boolean(request.getRetainondelete()),
    deleteBeforeReplace: request.getDeletebeforereplace(),
    ignoreChanges: request.getIgnorechangesList(),
    replaceOnChanges: request.getReplaceonchangesList(),
    aliases: request.getAliasesList().map((alias) => aliasOf(alias, request.getParent())),
    importId: request.getImportid() || undefined,
    deletedWith: request.getDeletedwith() || undefined,
    replaceWith: request.getReplaceWithList?.() ?? [],
    replacementTrigger: request.getReplacementTrigger?.()?.toJavaScript() ?? undefined,
  };
}

function aliasOf(alias: AliasMessage, currentParent: string): Alias {
  const spec = alias.getSpec()?.toObject();
  if (!spec) return alias.getUrn();
  const { name, type, stack, project, parenturn, noparent } = spec;
  const parent = noparent ? null : parenturn === currentParent ? "" : parenturn;
  return Object.fromEntries(Object.entries({ name, type, stack, project, parent }).filter(([, part]) => part !== ""));
}
