import { check, type Check, each } from "@keelson/utilities";
import { ManagedDatabaseLogicalDatabase } from "../managedDatabaseLogicalDatabase";
import { ManagedDatabaseMysql } from "../managedDatabaseMysql";
import { ManagedDatabaseOpensearch } from "../managedDatabaseOpensearch";
import { ManagedDatabasePostgresql } from "../managedDatabasePostgresql";
import { ManagedDatabaseUser } from "../managedDatabaseUser";
import { ManagedDatabaseValkey } from "../managedDatabaseValkey";
import { ENGINES, findService } from "./engines";
import { api, plugin } from "./sources";

const ENGINE_SETTINGS = Object.entries({
  authentication: ManagedDatabaseMysql,
  pgAccessControl: ManagedDatabasePostgresql,
  valkeyAccessControl: ManagedDatabaseValkey,
  opensearchAccessControl: ManagedDatabaseOpensearch,
});

const builtIn = {
  rule: "upcloud/database-built-in",
  severity: "warning",
  summary: "The database and the administrator that come with a service are not declared again.",
  fix: "Use the service's primaryDatabase or serviceUsername output, choose another name, or import it.",
  source: api("DB_EXISTS"),
} as const;

export const databases: readonly Check[] = [
  // Only a warning, since a stack does not say whether the service exists already.
  ...ENGINES.map((of) =>
    check({
      rule: "upcloud/database-powered-off",
      severity: "warning",
      summary: "A database is powered on while it and its users are created.",
      fix: "Deploy it powered on, and turn it off in a later update.",
      source: plugin("database/planmodifiers.go: mustBeTrueOnCreate"),
      of,
      find: ({ inputs }) =>
        inputs.powered === false && {
          path: "powered",
          message: "The plugin refuses to create a service that is powered off.",
        },
    }),
  ),
  check({
    rule: "upcloud/valkey-disk",
    severity: "warning",
    summary: "A Valkey service has no additional disk space.",
    fix: "Remove it, and choose a larger plan.",
    source: plugin("database/database_common.go: additionalDiskDescription"),
    of: ManagedDatabaseValkey,
    find: ({ inputs }) =>
      inputs.additionalDiskSpaceGib && { path: "additionalDiskSpaceGib", message: "Valkey does not support it." },
  }),
  check({
    rule: "upcloud/database-locale",
    severity: "error",
    summary: "Only a PostgreSQL database has a character set or a collation.",
    fix: "Remove it.",
    source: plugin("database/logical_database.go: resourceLogicalDatabaseCreate"),
    of: ManagedDatabaseLogicalDatabase,
    find(database, graph) {
      const service = graph.find(ManagedDatabaseMysql, database.inputs.service);
      return ["characterSet", "collation"].map(
        (path) =>
          service &&
          database.has(path) && { path, message: `It is for PostgreSQL, and the service is ${service.label}.` },
      );
    },
  }),
  check({
    rule: "upcloud/user-setting-ignored",
    severity: "warning",
    summary: "A database user has only the settings that its service applies.",
    fix: "Use the setting of the service's engine. On OpenSearch, also turn on the service's accessControl.",
    source: plugin("database/user.go: setDatabaseUserValues"),
    of: ManagedDatabaseUser,
    find(user, graph) {
      const service = findService(graph, user.inputs.service);
      const search = graph.find(ManagedDatabaseOpensearch, user.inputs.service);
      return each(graph, ENGINE_SETTINGS, ([path, engine]) => {
        if (!service || !user.has(path)) return undefined;
        if (!graph.find(engine, service.id))
          return { path, message: `It is for another engine than that of ${service.label}.` };
        return (
          search &&
          !search.inputs.accessControl && {
            path,
            message: `${search.label} enforces no rules, so the user may do anything.`,
          }
        );
      });
    },
  }),
  check({
    ...builtIn,
    of: ManagedDatabaseLogicalDatabase,
    find: ({ inputs }) =>
      inputs.name === "defaultdb" && { path: "name", message: "The service comes with a database of this name." },
  }),
  check({
    ...builtIn,
    of: ManagedDatabaseUser,
    find({ inputs }, graph) {
      const service =
        graph.find(ManagedDatabasePostgresql, inputs.service) ?? graph.find(ManagedDatabaseMysql, inputs.service);
      const administrator = service && (service.inputs.properties?.adminUsername ?? "upadmin");
      return (
        inputs.username === administrator && {
          path: "username",
          message: "It is the name of the service's administrator.",
        }
      );
    },
  }),
];
