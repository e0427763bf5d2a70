import {
  type Cloud,
  descriptorOf,
  type ResourceClass,
  type Shape,
  simulate,
  type Simulation,
  type Some,
  type StateOf,
  unset,
} from "@keelson/utilities";
import { ManagedDatabaseConnectionPool } from "../managedDatabaseConnectionPool";
import { ManagedDatabaseMysql } from "../managedDatabaseMysql";
import { ManagedDatabaseOpensearch } from "../managedDatabaseOpensearch";
import { ManagedDatabasePostgresql } from "../managedDatabasePostgresql";
import { ManagedDatabaseUser } from "../managedDatabaseUser";
import { ManagedDatabaseValkey } from "../managedDatabaseValkey";

interface Engine {
  /** What listens, on ports that follow each other. The first is the engine itself. */
  readonly components: readonly string[];
  readonly scheme: string;
  readonly user: string;
  /** The end of the service's URI. */
  readonly path: string;
}

interface Service {
  readonly name?: string;
  readonly plan: string;
  readonly powered?: boolean;
  readonly properties?: { publicAccess?: boolean; adminUsername?: string; adminPassword?: string };
}

type Outputs = Some<Omit<StateOf<typeof ManagedDatabaseValkey>, "properties">> & { properties?: object };

const FIRST_PORT = 11569;

/** UpCloud reports only the settings that were given, those with a default of its own, and these. */
const ALWAYS_CHOSEN = ["version", "valkeyVersion", "backupHour", "backupMinute", "ipFilters"];

function unreported(of: ResourceClass, given: object): object {
  const { properties } = descriptorOf(of)?.properties.properties?.type as Shape;
  const keys = Object.keys(properties).filter(
    (key) => !ALWAYS_CHOSEN.includes(key) && properties[key]?.serviceDefault === undefined,
  );
  return unset(keys, given);
}

function service(of: ResourceClass, { components, scheme, user, path }: Engine): Simulation {
  const outputs = ({ name, plan, powered, properties }: Service, cloud: Cloud): Outputs => {
    const host = cloud.guess(`${name}-${cloud.shared("database account", "<chars:12>")}.db.upclouddatabases.com`);
    const routes = [{ route: "dynamic", host }];
    if (properties?.publicAccess) routes.push({ route: "public", host: cloud.guess(`public-${host}`) });
    const { adminUsername = user, adminPassword = cloud.make("password", "AVNS_<chars:19>") } = properties ?? {};
    // A plan starts with its number of nodes, as in `2x2xCPU-4GB-50GB`.
    const nodes = Number(/^(\d)x\d+xCPU/.exec(plan)?.[1] ?? 1);
    return {
      serviceHost: host,
      serviceUsername: adminUsername,
      servicePassword: adminPassword,
      serviceUri: cloud.guess(`${scheme}://${adminUsername}:${adminPassword}@${host}:${FIRST_PORT}${path}`),
      components: components.flatMap((component, place) =>
        routes.map((route) => ({ component, ...route, port: FIRST_PORT + place, usage: "primary" })),
      ),
      nodeStates: Array.from({ length: nodes }, (_, place) => ({
        name: `${name}-${place + 1}`,
        role: place === 0 ? "master" : "standby",
      })),
      state: powered === false ? "stopped" : "running",
      ...(properties && { properties: unreported(of, properties) }),
    };
  };
  return { of, outputs };
}

export const databases: readonly Simulation[] = [
  service(ManagedDatabasePostgresql, {
    components: ["pg", "pgbouncer"],
    scheme: "postgres",
    user: "upadmin",
    path: "/defaultdb?sslmode=require",
  }),
  service(ManagedDatabaseMysql, {
    components: ["mysql", "mysqlx"],
    scheme: "mysql",
    user: "upadmin",
    path: "/defaultdb?ssl-mode=REQUIRED",
  }),
  service(ManagedDatabaseOpensearch, {
    components: ["opensearch", "opensearch_dashboards"],
    scheme: "https",
    user: "upadmin",
    path: "",
  }),
  service(ManagedDatabaseValkey, { components: ["valkey"], scheme: "rediss", user: "default", path: "" }),
  simulate(ManagedDatabaseUser, ({ password }, cloud) => ({
    password: password ?? cloud.make("password", "AVNS_<chars:19>"),
  })),
  simulate(ManagedDatabaseConnectionPool, ({ service, name, username }, cloud) => {
    const server = cloud.find(ManagedDatabasePostgresql, service);
    if (!server) return {};
    const user = cloud.find(ManagedDatabaseUser, `${service}/${username}`);
    const login = `${username ?? server.serviceUsername}:${user?.password ?? server.servicePassword}`;
    return {
      connectionUri: cloud.guess(`postgres://${login}@${server.serviceHost}:${FIRST_PORT + 1}/${name}?sslmode=require`),
    };
  }),
];
