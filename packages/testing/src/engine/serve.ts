import { serveOn } from "./grpc";
import { Loopback } from "./loopback";
import { createMonitor } from "./monitor";
import type { Backend } from "./records";
import { remoteCallbacks } from "./remote-callbacks";

/** For tools that start Pulumi's launcher themselves: a resource monitor on loopback, with `backend` behind it. */
export async function serveMonitor(backend: Backend): Promise<{ readonly address: string; close(): void }> {
  const loopback = await Loopback.open();
  const callbacks = remoteCallbacks();
  const stop = serveOn(loopback, createMonitor(backend, callbacks));
  return {
    address: loopback.address,
    close() {
      stop();
      callbacks.close();
      loopback.close();
    },
  };
}
