/** A Verdaccio on loopback with no uplink, so nothing that it is given can travel further. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa, type ResultPromise } from "execa";
import getPort from "get-port";
import { WORKSPACE_ROOT } from "../paths";

const HOST = "127.0.0.1";

export interface Packument {
  "dist-tags": Record<string, string>;
  versions: Record<string, { dependencies?: Record<string, string> }>;
}

export class Registry {
  private server?: ResultPromise;

  private constructor(
    private readonly folder: string,
    private readonly address: string,
  ) {}

  static async startIn(folder: string): Promise<Registry> {
    const registry = new Registry(folder, `${HOST}:${await getPort({ host: HOST })}`);
    await registry.restart();
    return registry;
  }

  get url(): string {
    return `http://${this.address}/`;
  }

  /** Sends the @keelson scope here. Any token will do. */
  get npmrc(): string {
    return `@keelson:registry=${this.url}\n//${this.address}/:_authToken=rehearsal\n`;
  }

  /** Keeps what is stored. Publishing the package named `refusing` fails until the next restart. */
  async restart({ refusing }: { refusing?: string } = {}): Promise<void> {
    await this.stop();
    const config = path.join(this.folder, "verdaccio.yaml");
    const settings = {
      storage: "./storage",
      uplinks: {},
      web: { enable: false },
      middlewares: { audit: { enabled: false } },
      log: { type: "stdout", level: "error" },
      packages: {
        ...(refusing && { [refusing]: { access: "$all", publish: "nobody" } }),
        "@keelson/*": { access: "$all", publish: "$all" },
      },
    };
    writeFileSync(config, JSON.stringify(settings));
    const server = execa("verdaccio", ["--config", config, "--listen", this.address], {
      preferLocal: true,
      localDir: WORKSPACE_ROOT,
      all: true,
      reject: false,
    });
    this.server = server;
    while (!(await fetch(`${this.url}-/ping`).catch(() => undefined))?.ok) {
      const ended = await Promise.race([server, setTimeout(200)]);
      if (ended) throw new Error(`Verdaccio did not start:\n${ended.all}`);
    }
  }

  async stop(): Promise<void> {
    this.server?.kill();
    await this.server;
  }

  async packument(name: string): Promise<Packument> {
    const response = await fetch(this.url + name);
    if (!response.ok) throw new Error(`${name}: the registry answered ${response.status}`);
    return (await response.json()) as Packument;
  }
}
