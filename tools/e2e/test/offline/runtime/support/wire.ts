import * as pulumi from "@pulumi/pulumi";
import { CallResponse } from "@pulumi/pulumi/proto/provider_pb";

const { specialSigKey, specialSecretSig, unknownValue } = pulumi.runtime as any;

export const UNKNOWN = unknownValue;
export const secret = (value) => ({ [specialSigKey]: specialSecretSig, value });

/** Runs a program under mocks, and returns the requests as the engine would get them, and any late errors. */
export async function run(program, { preview = false, result = {}, state = {}, failing = "" } = {}) {
  const mocks = {
    newResource: ({ name, id, inputs }) => ({
      id: id || (preview || name === failing ? undefined : `${name}-id`),
      state: { ...inputs, ...state },
    }),
    call: () => result,
  };
  await pulumi.runtime.setMocks(mocks, "project", "stack", preview);
  const sent: any[] = [];
  const sources: unknown[] = [];
  const monitor: any = pulumi.runtime.getMonitor();
  for (const rpc of ["registerResource", "readResource", "invoke"]) {
    const original = monitor[rpc].bind(monitor);
    monitor[rpc] = (request, done) => {
      sent.push(describe(rpc, request));
      sources.push(request.getSourceposition?.()?.getUri());
      original(request, done);
    };
  }
  monitor.call = (request, done) => {
    sent.push({ rpc: "call", token: request.getTok(), inputs: request.getArgs().toJavaScript() });
    done(null, new CallResponse().setReturn(request.getArgs().constructor.fromJavaScript(result)));
  };

  const errors = new Set<any>();
  const listeners = process.listeners("unhandledRejection");
  process.removeAllListeners("unhandledRejection").on("unhandledRejection", (error) => errors.add(error));
  try {
    const returned = await program();
    for (let seen = -1; seen !== sent.length;) {
      seen = sent.length;
      await new Promise((resolve) => setImmediate(resolve));
    }
    return { sent, sources, last: sent.at(-1), errors: [...errors], returned };
  } finally {
    process.removeAllListeners("unhandledRejection");
    for (const listener of listeners) process.on("unhandledRejection", listener);
  }
}

function describe(rpc, request) {
  const common = {
    rpc,
    version: request.getVersion(),
    url: request.getPlugindownloadurl(),
    provider: request.getProvider(),
  };
  if (rpc === "invoke") return { ...common, token: request.getTok(), inputs: request.getArgs().toJavaScript() };
  return {
    ...common,
    token: request.getType(),
    name: request.getName(),
    id: request.getId?.(),
    inputs: (request.getObject?.() ?? request.getProperties()).toJavaScript(),
    secretOutputs: request.getAdditionalsecretoutputsList(),
    dependencies: request.getDependenciesList().map((urn) => urn.split("::").at(-1)),
    protect: request.getProtect?.(),
    ignoreChanges: request.getIgnorechangesList?.(),
    aliases: request.getAliasesList?.().map((alias) => alias.getSpec().getType() || alias.getSpec().getName()),
  };
}

/** The message of the one error that a program ends with, whether it is thrown or comes later, and what was sent. */
export async function refusal(program) {
  let thrown;
  const { sent, errors } = await run(() => {
    try {
      program();
    } catch (error) {
      thrown = error;
    }
  });
  const all = thrown ? [thrown] : errors;
  if (all.length !== 1) throw new Error(`Expected one error, got ${all.length}: ${all.join("\n")}`);
  return { message: all[0].message, stack: all[0].stack, sent, atOnce: Boolean(thrown) };
}

/** A wire value without its secret wrappers. */
export function bare(value) {
  if (typeof value !== "object" || value === null) return value;
  if (value[specialSigKey] === specialSecretSig) return bare(value.value);
  if (Array.isArray(value)) return value.map(bare);
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, bare(item)]));
}

/** The text of a wire value, leaving out all that is marked secret. */
export const visible = (value) =>
  JSON.stringify(value, (_key, item) => (item?.[specialSigKey] === specialSecretSig ? "[secret]" : item));

export const valueOf = (output): Promise<any> => output.promise();
