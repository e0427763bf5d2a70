import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

/** A port on loopback. It can be opened, and a launcher started, before anything is ready to serve it. */
export class Loopback {
  private readonly sockets = new Set<Socket>();
  private serve?: (socket: Socket) => void;
  private readonly server = createServer({ noDelay: true }, (socket) => {
    // A program that is stopped resets its connections.
    this.sockets.add(socket.on("error", () => undefined));
    this.serve?.(socket);
  });

  static async open(): Promise<Loopback> {
    const loopback = new Loopback();
    await once(loopback.server.listen(0, "127.0.0.1"), "listening");
    return loopback;
  }

  get address(): string {
    return `127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Hands over the connections that are waiting, and all later ones. */
  accept(serve: (socket: Socket) => void): void {
    this.serve = serve;
    for (const socket of this.sockets) serve(socket);
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }
}
