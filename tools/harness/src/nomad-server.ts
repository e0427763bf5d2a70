/** A real Nomad on loopback. It is a server only: a client would run tasks, and ask cloud metadata addresses about its host. */
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { WORKSPACE_ROOT } from "./paths";

const CONFIG = `
bind_addr            = "127.0.0.1"
disable_update_check = true
server {
  enabled          = true
  bootstrap_expect = 1
}
advertise {
  http = "127.0.0.1"
  rpc  = "127.0.0.1"
  serf = "127.0.0.1"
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

const PORTS = [4646, 4647, 4648];

export interface NomadServer {
  /** Sends a request with the management token, unless another is given. */
  request(method: string, route: string, body?: unknown, token?: string): Promise<Response>;
  /** Like `request`, but returns the parsed answer, and throws unless it is a success. */
  call<Answer>(method: string, route: string, body?: unknown): Promise<Answer>;
  stop(): Promise<void>;
}

export async function startNomad(): Promise<NomadServer> {
  const { stdout: program } = await execa(path.join(WORKSPACE_ROOT, ".ci/install-nomad"));
  await Promise.all(PORTS.map(assertFree));
  const folder = await mkdtemp(path.join(tmpdir(), "keelson-nomad-"));
  await writeFile(path.join(folder, "server.hcl"), CONFIG);
  // An empty environment keeps the developer's own Consul and Vault settings away from it.
  const options = { cwd: folder, extendEnv: false, env: {}, all: true, reject: false } as const;
  const agent = execa(program, ["agent", "-config=server.hcl", `-data-dir=${path.join(folder, "data")}`], options);

  let managementToken = "";
  const server: NomadServer = {
    request: (method, route, body, token = managementToken) =>
      fetch(`http://127.0.0.1:4646/v1/${route}`, {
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

/** Fails with EADDRINUSE when another Nomad is running, so that the tests never talk to it. */
async function assertFree(port: number): Promise<void> {
  const probe = createServer().listen(port, "127.0.0.1");
  await once(probe, "listening");
  await once(probe.close(), "close");
}
