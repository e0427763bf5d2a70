import { serveOn } from "./grpc";
import { Loopback } from "./loopback";
import type { Backend } from "./records";

/** For tools that start Pulumi's launcher themselves: a resource monitor on loopback, with `backend` behind it. */
export async function serveMonitor(backend: Backend): Promise<{ readonly address: string; close(): void }> {
  const loopback = await Loopback.open();
  const stop = serveOn(loopback, backend);
  return {
    address: loopback.address,
    close() {
      stop();
      loopback.close();
    },
  };
}
