/** Joins a program to a monitor in the same process, with no gRPC between them. */
import { runtime } from "@pulumi/pulumi";
import { ResourceMonitorService } from "@pulumi/pulumi/proto/resource_grpc_pb";
import { answer, type Caller, type Monitor, type Reply } from "../../engine/monitor";
import type { Callbacks } from "../../engine/transforms";
import { mapValues } from "../../engine/wire";

/** `caller` gives false when the run has ended. Later requests get no answer, which halts what is left of it. */
export function directClient(monitor: Monitor, caller: () => Caller | false): object {
  return mapValues({ ...ResourceMonitorService }, (_definition, method) => (request: unknown, reply: Reply) => {
    const from = caller();
    if (from) answer(monitor, method, request, from, reply);
  });
}

export const directCallbacks: Callbacks = {
  // Pulumi opens a server for callbacks. We never use it, and in older versions it would keep the process alive.
  onRegistered: () => runtime.getCallbacks()?.shutdown(),

  // Through Pulumi's server the function would run outside the program's async context.
  async ask(callback, question) {
    type Server = { _callbacks: Map<string, (question: Uint8Array) => Promise<{ serializeBinary(): Uint8Array }>> };
    const transform = (runtime.getCallbacks() as unknown as Server)._callbacks.get(callback.getToken());
    if (!transform) throw new Error("A transform was registered by another run.");
    return (await transform(question)).serializeBinary();
  },
};
