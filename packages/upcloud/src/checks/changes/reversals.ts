/** Sizes and versions go only up. */
import { changeCheck, type ChangeCheck, type CheckInfo, type InputsOf, type ResourceClass } from "@keelson/utilities";
import { FileStorage } from "../../fileStorage";
import { KubernetesCluster } from "../../kubernetesCluster";
import { ManagedDatabaseMysql } from "../../managedDatabaseMysql";
import { ManagedDatabaseOpensearch } from "../../managedDatabaseOpensearch";
import { ManagedDatabasePostgresql } from "../../managedDatabasePostgresql";
import { ManagedDatabaseValkey } from "../../managedDatabaseValkey";
import { Server } from "../../server";
import { Storage } from "../../storage";
import { api, plugin } from "../sources";

function neverLower<Class extends ResourceClass>(
  info: CheckInfo,
  of: Class,
  path: string,
  read: (inputs: InputsOf<Class>) => string | number | undefined,
): ChangeCheck {
  return changeCheck({
    ...info,
    of,
    find({ op, before, after }) {
      if (op !== "update" || !after) return undefined;
      const [old, next] = [read(before.inputs), read(after.inputs)];
      const isLower = old && next && String(next).localeCompare(String(old), "en", { numeric: true }) < 0;
      return isLower && { path, message: `It cannot go down from ${before.show(path)} to ${after.show(path)}.` };
    },
  });
}

const shrinks: CheckInfo = {
  rule: "upcloud/storage-shrinks",
  severity: "error",
  summary: "Storage is never made smaller.",
  fix: "Keep the size, or create a smaller one and copy the data over.",
  source: api("SIZE_INVALID"),
};

const filesShrink: CheckInfo = {
  ...shrinks,
  rule: "upcloud/file-storage-shrinks",
  severity: "warning",
  source: plugin("filestorage/file_storage.go: Update"),
};

const downgrade: CheckInfo = {
  rule: "upcloud/downgrade",
  severity: "error",
  summary: "The version of a cluster or a database is never lowered.",
  fix: "Keep the version, or create a new service and move the data over.",
  source: plugin("kubernetes/cluster.go: Update, and database/database.go: updateVersion"),
};

export const reversals: readonly ChangeCheck[] = [
  neverLower(shrinks, Storage, "size", ({ size }) => size),
  neverLower(filesShrink, FileStorage, "size", ({ size }) => size),
  neverLower(shrinks, Server, "template.size", ({ template }) => template?.size),
  neverLower(downgrade, KubernetesCluster, "version", ({ version }) => version),
  ...[ManagedDatabasePostgresql, ManagedDatabaseMysql, ManagedDatabaseOpensearch].map((of) =>
    neverLower(downgrade, of, "properties.version", ({ properties }) => properties?.version),
  ),
  neverLower(
    downgrade,
    ManagedDatabaseValkey,
    "properties.valkeyVersion",
    ({ properties }) => properties?.valkeyVersion,
  ),
];
