/** Applies a program's `transforms`, which Pulumi leaves to the engine. */
import type { Callback } from "@pulumi/pulumi/proto/callback_pb";
import * as proto from "@pulumi/pulumi/proto/resource_pb";

/** The way back to the program's functions. */
export interface Callbacks {
  onRegistered?(): void;
  ask(callback: Callback, question: Uint8Array): Promise<Uint8Array>;
}

export class Transforms {
  readonly ofStack: Callback[] = [];
  readonly ofFunctions: Callback[] = [];
  /** By the parent's URN, nearest first. */
  readonly ofChildren = new Map<string, Callback[]>();

  constructor(private readonly callbacks: Callbacks) {}

  /** Changes the request in place, and returns the transforms that the resource's children inherit. */
  async applyToResource(request: proto.RegisterResourceRequest): Promise<Callback[]> {
    if (request.getTransformsList().length > 0) this.callbacks.onRegistered?.();
    const inherited = [...request.getTransformsList(), ...(this.ofChildren.get(request.getParent()) ?? [])];
    for (const callback of [...inherited, ...this.ofStack]) {
      const question = new proto.TransformRequest()
        .setType(request.getType())
        .setName(request.getName())
        .setCustom(request.getCustom())
        .setParent(request.getParent())
        .setProperties(request.getObject())
        .setOptions(optionsOf(request));
      const answer = proto.TransformResponse.deserializeBinary(
        await this.callbacks.ask(callback, question.serializeBinary()),
      );
      request.setObject(answer.getProperties());
      const options = answer.getOptions();
      if (options) setOptions(request, options);
    }
    return inherited;
  }

  async applyToFunction(request: proto.ResourceInvokeRequest): Promise<void> {
    for (const callback of this.ofFunctions) {
      const question = new proto.TransformInvokeRequest()
        .setToken(request.getTok())
        .setArgs(request.getArgs())
        .setOptions(new proto.TransformInvokeOptions().setProvider(request.getProvider()));
      const answer = proto.TransformInvokeResponse.deserializeBinary(
        await this.callbacks.ask(callback, question.serializeBinary()),
      );
      request.setArgs(answer.getArgs()).setProvider(answer.getOptions()?.getProvider() ?? request.getProvider());
    }
  }
}

function optionsOf(request: proto.RegisterResourceRequest): proto.TransformResourceOptions {
  const options = new proto.TransformResourceOptions();
  if (request.getDeletebeforereplacedefined()) options.setDeleteBeforeReplace(request.getDeletebeforereplace());
  return options
    .setDeletedWith(request.getDeletedwith())
    .setProvider(request.getProvider())
    .setVersion(request.getVersion())
    .setDependsOnList(request.getDependenciesList())
    .setAdditionalSecretOutputsList(request.getAdditionalsecretoutputsList())
    .setProtect(Boolean(request.getProtect()))
    .setRetainOnDelete(Boolean(request.getRetainondelete()))
    .setIgnoreChangesList(request.getIgnorechangesList())
    .setReplaceOnChangesList(request.getReplaceonchangesList())
    .setAliasesList(request.getAliasesList());
}

function setOptions(request: proto.RegisterResourceRequest, options: proto.TransformResourceOptions): void {
  request
    .setProvider(options.getProvider())
    .setDependenciesList(options.getDependsOnList())
    .setAdditionalsecretoutputsList(options.getAdditionalSecretOutputsList())
    .setProtect(Boolean(options.getProtect()))
    .setRetainondelete(Boolean(options.getRetainOnDelete()))
    .setDeletebeforereplace(Boolean(options.getDeleteBeforeReplace()))
    .setDeletebeforereplacedefined(options.hasDeleteBeforeReplace())
    .setDeletedwith(options.getDeletedWith())
    .setVersion(options.getVersion())
    .setIgnorechangesList(options.getIgnoreChangesList())
    .setReplaceonchangesList(options.getReplaceOnChangesList())
    .setAliasesList(options.getAliasesList());
}
