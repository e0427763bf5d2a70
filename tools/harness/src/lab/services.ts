/** The lab's processes: MariaDB, and one for each module in openstack-lab/services. */
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { connect, type NetConnectOpts } from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { execa } from "execa";
import { WORKSPACE_ROOT } from "../paths";

/** Each service's type in the catalog, and the path of its endpoint. */
export const SERVICES = {
  keystone: { type: "identity", path: "/v3" },
  placement: { type: "placement", path: "" },
  nova: { type: "compute", path: "/v2.1" },
  neutron: { type: "network", path: "" },
  glance: { type: "image", path: "" },
  cinder: { type: "volumev3", path: "/v3/%(project_id)s" },
  octavia: { type: "load-balancer", path: "" },
  barbican: { type: "key-manager", path: "" },
  designate: { type: "dns", path: "" },
  swift: { type: "object-store", path: "/v1/AUTH_%(project_id)s" },
};

export type Service = keyof typeof SERVICES;

export const SERVICE_NAMES = Object.keys(SERVICES) as Service[];

export const HOST = "127.0.0.1";

const START_LIMIT_MS = 10 * 60_000;

/** The developer's own Python and cloud settings stay out. */
const ENVIRONMENT = {
  PATH: "/usr/sbin:/usr/bin:/sbin:/bin",
  PYTHONPATH: path.join(WORKSPACE_ROOT, "tools/harness/openstack-lab"),
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONUNBUFFERED: "1",
};

export class Processes {
  private readonly children: ChildProcess[] = [];

  /** Holds the data, and a log for each process. */
  readonly folder = fs.mkdtempSync(path.join(os.tmpdir(), "keelson-lab-"));

  async startDatabase(): Promise<void> {
    const socket = path.join(this.folder, "mariadb.sock");
    const settings = [
      "--no-defaults",
      `--datadir=${path.join(this.folder, "mariadb")}`,
      `--user=${os.userInfo().username}`,
      "--innodb-flush-log-at-trx-commit=0",
      "--innodb-file-per-table=0",
    ];
    const options = { env: ENVIRONMENT, extendEnv: false };
    await execa("mariadb-install-db", settings, options);
    // Only the folder's owner can reach the socket, so no password is needed.
    const access = ["--skip-networking", `--socket=${socket}`, "--skip-grant-tables", "--max-connections=1000"];
    await this.start("mariadb", ["mariadbd", ...settings, ...access], { path: socket });
    const statements = [...SERVICE_NAMES, "nova_api", "nova_cell0"].map(
      (name) => `create database ${name} charset utf8`,
    );
    await execa("mariadb", ["--no-defaults", `--socket=${socket}`, `--execute=${statements.join(";")}`], options);
  }

  startService(name: Service, port: number): Promise<void> {
    return this.start(name, ["python3", "-m", `services.${name}`], { host: HOST, port });
  }

  /** It is synchronous so that it can run as this process exits. */
  readonly remove = (): void => {
    for (const { pid, exitCode, signalCode } of this.children.splice(0))
      if (pid && exitCode === null && signalCode === null) process.kill(-pid, "SIGKILL");
    fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };

  private async start(name: string, command: string[], address: NetConnectOpts): Promise<void> {
    const logFile = path.join(this.folder, `${name}.log`);
    const log = fs.openSync(logFile, "w");
    // With setpriv, the kernel ends the child even if this process is killed outright.
    const child = spawn("setpriv", ["--pdeathsig", "KILL", ...command], {
      cwd: this.folder,
      env: ENVIRONMENT,
      stdio: ["ignore", log, log],
      detached: true,
    });
    fs.closeSync(log);
    this.children.push(child);

    const deadline = Date.now() + START_LIMIT_MS;
    while (!(await isListening(address))) {
      if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline)
        throw new Error(`The lab's ${name} did not start:\n${fs.readFileSync(logFile, "utf8").slice(-4000)}`);
      await setTimeout(300);
    }
  }
}

function isListening(address: NetConnectOpts): Promise<boolean> {
  const socket = connect(address);
  return once(socket, "connect")
    .then(() => true)
    .catch(() => false)
    .finally(() => socket.destroy());
}
