import { changeCheck, type ChangeCheck, type CheckInfo } from "@keelson/utilities";
import { ManagedDatabaseLogicalDatabase } from "../../managedDatabaseLogicalDatabase";
import { ManagedDatabasePostgresql } from "../../managedDatabasePostgresql";
import { ManagedDatabaseUser } from "../../managedDatabaseUser";
import { ENGINES, findService } from "../engines";
import { plugin } from "../sources";

const poweredOff: CheckInfo = {
  rule: "upcloud/change-while-powered-off",
  severity: "error",
  summary: "A database is powered on while it is replaced or upgraded, and while its users and databases change.",
  fix: "Power it on for this update, and off again in a later one.",
  source: plugin("database/user.go: checkDatabaseIsRunning, and database/database.go: updateVersion"),
};

export const databaseChanges: readonly ChangeCheck[] = [
  ...ENGINES.flatMap((of) => [
    changeCheck({
      rule: "upcloud/termination-protection",
      severity: "error",
      summary: "A database with terminationProtection is not deleted, replaced or powered off.",
      fix: "Set terminationProtection to false in an update of its own first.",
      source: plugin("database/database_common.go: termination_protection"),
      of,
      find({ op, before, after, changed }) {
        const path = "terminationProtection";
        if (op !== "update")
          return before.inputs[path] && { path, message: "UpCloud will refuse to delete the service." };
        const isStopping = changed.includes("powered") && after?.inputs.powered === false;
        return isStopping && after.inputs[path] && { path, message: "UpCloud will refuse to power the service off." };
      },
    }),
    changeCheck({
      ...poweredOff,
      of,
      find: ({ op, after }) =>
        op === "replace" &&
        after?.inputs.powered === false && {
          path: "powered",
          message: "Its replacement cannot be created powered off.",
        },
    }),
  ]),
  changeCheck({
    ...poweredOff,
    of: ManagedDatabasePostgresql,
    find({ op, before, after }) {
      const version = op === "update" && after?.inputs.powered === false && after.inputs.properties?.version;
      const isUpgrade = version && version !== (before.inputs.properties?.version ?? version);
      return isUpgrade && { path: "properties.version", message: "A service that is powered off cannot be upgraded." };
    },
  }),
  ...[ManagedDatabaseUser, ManagedDatabaseLogicalDatabase].map((of) =>
    changeCheck({
      ...poweredOff,
      of,
      find({ before }, plan) {
        const deployed = findService(plan.before, before.inputs.service);
        const service = deployed && (plan.successor(deployed) ?? deployed);
        return (
          service?.inputs.powered === false && {
            message: `It cannot be changed or deleted while ${service.label} is powered off.`,
          }
        );
      },
    }),
  ),
];
