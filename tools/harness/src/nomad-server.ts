/** A real Nomad on loopback. It is a server only: a client would run tasks, and ask cloud metadata addresses about its host. */
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { WORKSPACE_ROOT } from "./paths";

const configOf = ([http, rpc, serf]: number[]): string => `
bind_addr            = "127.0.0.1"
disable_update_check = true
server {
  enabled          = true
  bootstrap_expect = 1
}
ports {
  http = ${http}
  rpc  = ${rpc}
  serf = ${serf}
}
advertise {
  http = "127.0.0.1:${http}"
  rpc  = "127.0.0.1:${rpc}"
  serf = "127.0.0.1:${serf}"
}
consul {
  auto_advertise   = false
  server_auto_join = false
  client_auto_join = false
}
client {
  enabled = false
  options = { "fingerprint.denylist" = "env_aws,env_gce,env_azure,env_digitalocean" }
}
acl {
  enabled = true
}
`;

export interface NomadServer {
  /** What the `nomad` command needs to be found, and to talk to this server. */
  readonly env: Record<string, string>;
  /** Sends a request with the management token, unless another is given. */
  request(method: string, route: string, body?: unknown, token?: string): Promise<Response>;
  /** Like `request`, but returns the parsed answer, and throws unless it is a success. */
  call<Answer>(method: string, route: string, body?: unknown): Promise<Answer>;
  stop(): Promise<void>;
}

export async function startNomad(): Promise<NomadServer> {
  const { stdout: program } = await execa(path.join(WORKSPACE_ROOT, ".ci/install-nomad"));
  const ports = await freePorts(3);
  const address = `http://127.0.0.1:${ports[0]}`;
  const folder = await mkdtemp(path.join(tmpdir(), "keelson-nomad-"));
  await writeFile(path.join(folder, "server.hcl"), configOf(ports));
  // An empty environment keeps the developer's own Consul and Vault settings away from it.
  const options = { cwd: folder, extendEnv: false, env: {}, all: true, reject: false } as const;
  const agent = execa(program, ["agent", "-config=server.hcl", `-data-dir=${path.join(folder, "data")}`], options);

  let managementToken = "";
  const server: NomadServer = {
    get env() {
      const PATH = [path.dirname(program), path.dirname(process.execPath)].join(path.delimiter);
      return { PATH, NOMAD_ADDR: address, NOMAD_TOKEN: managementToken };
    },
    request: (method, route, body, token = managementToken) =>
      fetch(`${address}/v1/${route}`, {
        method,
        body: JSON.stringify(body),
        headers: { "X-Nomad-Token": token },
      }),
    async call<Answer>(method: string, route: string, body?: unknown) {
      const response = await server.request(method, route, body);
      const text = await response.text();
      if (!response.ok) throw new Error(`${method} ${route} gave ${response.status}: ${text}`);
      return JSON.parse(text || "null") as Answer;
    },
    async stop() {
      agent.kill();
      await agent;
      await rm(folder, { recursive: true });
    },
  };

  const deadline = Date.now() + 120_000;
  while (!(await server.call("GET", "status/leader").catch(() => undefined))) {
    if (agent.exitCode !== null || Date.now() > deadline) {
      await server.stop();
      throw new Error(`Nomad did not start:\n${(await agent).all}`);
    }
    await setTimeout(250);
  }
  managementToken = (await server.call<{ SecretID: string }>("POST", "acl/bootstrap")).SecretID;
  return server;
}

async function freePorts(count: number): Promise<number[]> {
  const probes = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(probes.map((probe) => once(probe, "listening")));
  const ports = probes.map((probe) => (probe.address() as AddressInfo).port);
  await Promise.all(probes.map((probe) => once(probe.close(), "close")));
  return ports;
}

/** The jobs as the plugin's own version of Nomad's Go API reads them. Fails on a key that it lacks. Needs Go. */
export async function throughNomadApi(jobs: object[], { canonicalize = false } = {}): Promise<unknown[]> {
  // The server writes null for fields that this API has retired.
  const input = JSON.stringify(jobs, (_key, value: unknown) => value ?? undefined);
  const options = { cwd: path.join(WORKSPACE_ROOT, "tools/harness/nomad-api"), input };
  const { stdout } = await execa("go", ["run", ".", `-canonicalize=${canonicalize}`], options);
  return JSON.parse(stdout) as unknown[];
}
