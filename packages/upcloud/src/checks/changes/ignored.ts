/** Updates that the plugin reports as done without sending them, so that they show again. A later plugin may send them. */
import { type Change, changeCheck, type ChangeCheck, type InputsOf, type ResourceClass } from "@keelson/utilities";
import { LoadbalancerDynamicBackendMember } from "../../loadbalancerDynamicBackendMember";
import { LoadbalancerStaticBackendMember } from "../../loadbalancerStaticBackendMember";
import { ManagedDatabaseMysql } from "../../managedDatabaseMysql";
import { ManagedDatabaseOpensearch } from "../../managedDatabaseOpensearch";
import { Server } from "../../server";
import { ENGINES } from "../engines";
import { plugin } from "../sources";

function ignored<Class extends ResourceClass>(
  of: Class,
  place: string,
  fix: string,
  pathOf: (change: Change<InputsOf<Class>>) => string | false | undefined,
): ChangeCheck {
  return changeCheck({
    rule: "upcloud/change-ignored",
    severity: "warning",
    summary: "An update changes only what the plugin sends to UpCloud.",
    fix,
    source: plugin(place),
    of,
    find(change) {
      const path = change.op === "update" && pathOf(change);
      return path && { path, message: "The plugin does not send this change, so it will show again in every preview." };
    },
  });
}

const BY_HAND = "Make the change in UpCloud's control panel, and refresh the stack.";

export const ignoredChanges: readonly ChangeCheck[] = [
  ignored(Server, "server/server.go: Update", BY_HAND, ({ changed }) => changed.includes("bootOrder") && "bootOrder"),
  ...[LoadbalancerStaticBackendMember, LoadbalancerDynamicBackendMember].map((of) =>
    ignored(
      of,
      "loadbalancer/backend_member.go: update",
      'Add "name" to its replaceOnChanges.',
      ({ changed }) => changed.includes("name") && "name",
    ),
  ),
  ...[ManagedDatabaseMysql, ManagedDatabaseOpensearch].map((of) =>
    ignored(of, "database/database.go: updateDatabase", BY_HAND, ({ before, after }) => {
      const [old, next] = [before.inputs.properties?.version, after?.inputs.properties?.version];
      return old && next && old !== next && "properties.version";
    }),
  ),
  ...ENGINES.map((of) =>
    ignored(
      of,
      "database/database.go: updateDatabase",
      "Change something else in the same update, such as the title.",
      ({ changed }) => changed.every((input) => input.startsWith("maintenanceWindow")) && changed[0],
    ),
  ),
];
