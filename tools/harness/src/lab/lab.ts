/** A real OpenStack control plane on loopback. */
import { randomInt, randomUUID } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import getPort, { portNumbers } from "get-port";
import { Api, type Credentials } from "./api";
import { addContents, registerServices } from "./contents";
import { checkInstallation, SERVICE_DEFAULTS } from "./installation";
import { HOST, Processes, type Service, SERVICE_NAMES } from "./services";

/** Holds the folder of the running lab that tests use. */
export const LAB_VARIABLE = "KEELSON_LAB";

const ADMIN_FILE = "admin.json";

export interface Lab {
  /** Holds each service's log. */
  folder: string;
  admin: Credentials;
  stop(): void;
}

/** The lab ends with this process at the latest. */
export async function startLab(): Promise<Lab> {
  checkInstallation(SERVICE_NAMES);
  const processes = new Processes();
  process.once("exit", processes.remove);
  for (const signal of ["SIGHUP", "SIGINT", "SIGTERM"] as const)
    process.once(signal, () => process.exit(128 + os.constants.signals[signal]));
  try {
    return { folder: processes.folder, admin: await bringUp(processes), stop: processes.remove };
  } catch (error) {
    processes.remove();
    throw error;
  }
}

async function bringUp(processes: Processes): Promise<Credentials> {
  const ports = {} as Record<Service, number>;
  // Below the range of outgoing connections, which could otherwise take a port while its service is starting.
  const candidates = [...portNumbers(randomInt(20_000, 30_000), 32_000)];
  for (const name of SERVICE_NAMES) ports[name] = await getPort({ host: HOST, port: candidates });
  const [region, password] = ["RegionOne", randomUUID()];
  const admin = {
    authUrl: `http://${HOST}:${ports.keystone}/v3`,
    region,
    userName: "admin",
    projectName: "admin",
    password,
  };
  const write = (name: string, value: object): void =>
    fs.writeFileSync(path.join(processes.folder, name), JSON.stringify(value));
  write("lab.json", { ports, region, password, defaults: SERVICE_DEFAULTS });

  await processes.startDatabase();
  const start = (name: Service): Promise<void> => processes.startService(name, ports[name]);
  // Nova reports to Placement as it starts, and finds it in the catalog. The others need nothing until they are asked.
  const inOrder = async (): Promise<void> => {
    await Promise.all([start("keystone"), start("placement")]);
    await registerServices(await Api.login(admin), ports);
    await start("nova");
  };
  const others = SERVICE_NAMES.filter((name) => !["keystone", "placement", "nova"].includes(name));
  await Promise.all([inOrder(), ...others.map(start)]);
  await addContents(await Api.login(admin));
  write(ADMIN_FILE, admin);
  return admin;
}

/** Logs in to the running lab as its administrator. */
export function labAdmin(): Promise<Api> {
  const file = path.join(process.env[LAB_VARIABLE] ?? "", ADMIN_FILE);
  if (!fs.existsSync(file))
    throw new Error(`${LAB_VARIABLE} names no running lab. Start one with \`npm run lab\`, or unset the variable.`);
  return Api.login(JSON.parse(fs.readFileSync(file, "utf8")) as Credentials);
}
