/** Serves a monitor over gRPC, to a program in another process. */
import { createRequire } from "node:module";
import type * as Grpc from "@grpc/grpc-js";
import { ResourceMonitorService } from "@pulumi/pulumi/proto/resource_grpc_pb";
import type { Loopback } from "./loopback";
import { answer, type Monitor } from "./monitor";
import { mapValues } from "./wire";

// Pulumi's own copy, which is loaded already.
const grpc = createRequire(require.resolve("@pulumi/pulumi"))("@grpc/grpc-js") as typeof Grpc;

const OPTIONS = { "grpc.max_receive_message_length": -1, "grpc-node.max_session_memory": 4096 };

/** Returns the function that stops it. `around` starts the answer to each request. */
export function serveOn(
  loopback: Loopback,
  monitor: Monitor,
  around: (respond: () => void) => void = (respond) => respond(),
): () => void {
  const methods = mapValues(
    { ...ResourceMonitorService },
    (definition, method): Grpc.handleUnaryCall<unknown, unknown> => {
      const empty = (): unknown => definition.responseDeserialize(Buffer.alloc(0));
      return ({ request }, done) =>
        around(() => answer(monitor, method, request, {}, (error, response) => done(error, response ?? empty())));
    },
  );
  const server = new grpc.Server(OPTIONS);
  server.addService(ResourceMonitorService, methods);
  const injector = server.createConnectionInjector(grpc.ServerCredentials.createInsecure());
  loopback.accept((socket) => injector.injectConnection(socket));
  return () => server.forceShutdown();
}
