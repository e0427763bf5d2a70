import { type Cloud, simulate, type Simulation, type Some, type StateOf } from "@keelson/utilities";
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

type Outputs = Some<Omit<StateOf<typeof ManagedDatabaseValkey>, "properties">>;

const FIRST_PORT = 11569;

function service({ components, scheme, user, path }: Engine): (inputs: Service, cloud: Cloud) => Outputs {
  return ({ name, plan, powered, properties = {} }, cloud) => {
    const host = cloud.guess(`${name}-${cloud.shared("database account", "<chars:12>")}.db.upclouddatabases.com`);
    const routes = [{ route: "dynamic", host }];
    if (properties.publicAccess) routes.push({ route: "public", host: cloud.guess(`public-${host}`) });
    const { adminUsername = user, adminPassword = cloud.make("password", "AVNS_<chars:19>") } = properties;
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
    };
  };
}

export const databases: readonly Simulation[] = [
  simulate(
    ManagedDatabasePostgresql,
    service({
      components: ["pg", "pgbouncer"],
      scheme: "postgres",
      user: "upadmin",
      path: "/defaultdb?sslmode=require",
    }),
  ),
  simulate(
    ManagedDatabaseMysql,
    service({
      components: ["mysql", "mysqlx"],
      scheme: "mysql",
      user: "upadmin",
      path: "/defaultdb?ssl-mode=REQUIRED",
    }),
  ),
  simulate(
    ManagedDatabaseOpensearch,
    service({ components: ["opensearch", "opensearch_dashboards"], scheme: "https", user: "upadmin", path: "" }),
  ),
  simulate(ManagedDatabaseValkey, service({ components: ["valkey"], scheme: "rediss", user: "default", path: "" })),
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
