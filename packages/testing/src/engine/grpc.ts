/** Serves a monitor over gRPC, to a program in another process. */
import { createRequire } from "node:module";
import type * as Grpc from "@grpc/grpc-js";
import { ResourceMonitorService } from "@pulumi/pulumi/proto/resource_grpc_pb";
import type { Loopback } from "./loopback";
import { answer, type Caller, createMonitor } from "./monitor";
import type { Backend } from "./records";
import { remoteCallbacks } from "./remote-callbacks";
import { mapValues } from "./wire";

// Pulumi's own copy, which is loaded already.
const grpc = createRequire(require.resolve("@pulumi/pulumi"))("@grpc/grpc-js") as typeof Grpc;

const OPTIONS = { "grpc.max_receive_message_length": -1, "grpc-node.max_session_memory": 4096 };

/** Starts the answer to each request, given its metadata. */
export type Receive = (metadata: Grpc.Metadata, respond: (caller: Caller) => void) => void;

/** Returns the function that stops it. */
export function serveOn(
  loopback: Loopback,
  backend: Backend,
  receive: Receive = (_, respond) => respond({}),
): () => void {
  const callbacks = remoteCallbacks();
  const monitor = createMonitor(backend, callbacks);
  const methods = mapValues(
    { ...ResourceMonitorService },
    (definition, method): Grpc.handleUnaryCall<unknown, unknown> => {
      const empty = (): unknown => definition.responseDeserialize(Buffer.alloc(0));
      return ({ request, metadata }, done) =>
        receive(metadata, (caller) =>
          answer(monitor, method, request, caller, (error, response) => done(error, response ?? empty())),
        );
    },
  );
  const server = new grpc.Server(OPTIONS);
  server.addService(ResourceMonitorService, methods);
  const injector = server.createConnectionInjector(grpc.ServerCredentials.createInsecure());
  loopback.accept((socket) => injector.injectConnection(socket));
  return () => {
    callbacks.close();
    server.forceShutdown();
  };
}
