import {
  check,
  type Check,
  type CheckInfo,
  each,
  type Graph,
  type Node,
  type NodeOf,
  type Problems,
  repeats,
} from "@keelson/utilities";
import { Server } from "../server";
import { Storage } from "../storage";
import { StorageBackup } from "../storageBackup";
import { StorageTemplate } from "../storageTemplate";
import { api, plugin } from "./sources";

/** A CD-ROM can be in many servers at once. */
const disksOf = ({ inputs }: NodeOf<typeof Server>): (string | undefined)[] =>
  (inputs.storageDevices ?? []).map((device) => (device.type === "cdrom" ? undefined : device.storage));

function tooSmall(
  node: Node<unknown>,
  path: string,
  size: number | undefined,
  id: string | undefined,
  graph: Graph,
): Problems {
  const copy = graph.find(StorageTemplate, id) ?? graph.find(StorageBackup, id);
  const source = graph.find(Storage, copy?.inputs.sourceStorage ?? id);
  if (!source || size === undefined || size >= source.inputs.size) return undefined;
  return {
    path,
    message: `${node.show(path)} is less than the ${source.show("size")} of ${source.label}, which it is cloned from.`,
  };
}

const cloneSize: CheckInfo = {
  rule: "upcloud/clone-too-small",
  severity: "error",
  summary: "A cloned disk is at least as large as its source.",
  fix: "Raise the size.",
  source: plugin("storage/utils.go: cloneStorage"),
};

export const disks: readonly Check[] = [
  check({
    rule: "upcloud/storage-missing",
    severity: "error",
    summary: "A template and each storage device say which storage they are.",
    fix: "Set storage.",
    source: api("STORAGE_MISSING"),
    of: Server,
    find(server, graph) {
      const devices = graph.known(() => server.inputs.storageDevices?.map((_, at) => `storageDevices[${at}]`)) ?? [];
      return each(
        graph,
        ["template", ...devices],
        (disk) =>
          server.has(disk) &&
          !server.has(`${disk}.storage`) && { path: `${disk}.storage`, message: "No storage is given." },
      );
    },
  }),
  check({
    rule: "upcloud/storage-attached-twice",
    severity: "error",
    summary: "A disk is attached to one server, once.",
    fix: "Give each server a disk of its own. To share files, use a FileStorage.",
    source: api("STORAGE_ATTACHED"),
    of: Server,
    clash: true,
    find(server, graph) {
      const own = disksOf(server);
      const repeated = new Set(repeats(graph, own, (id) => id));
      return own.map((id, at) => {
        const first = graph.having(Server, disksOf, id)[0];
        const holder = first && first.order < server.order ? first.label : repeated.has(at) && "this server";
        return (
          holder && { path: `storageDevices[${at}].storage`, message: `The disk is attached to ${holder} already.` }
        );
      });
    },
  }),
  check({
    rule: "upcloud/device-address",
    severity: "error",
    summary: "Each disk of a server has a place of its own on its bus.",
    fix: "Choose another addressPosition, or leave it out.",
    source: api("DEVICE_ADDRESS_IN_USE"),
    of: Server,
    find({ inputs: { template, storageDevices = [] } }, graph) {
      const places = repeats(
        graph,
        [template ?? {}, ...storageDevices],
        ({ address, addressPosition }) => address && addressPosition && `${address}:${addressPosition}`,
      );
      return places.map((at) => ({
        path: `storageDevices[${at - 1}].addressPosition`,
        message: "An earlier disk has the same place.",
      }));
    },
  }),
  check({
    rule: "upcloud/backup-conflict",
    severity: "error",
    summary: "No disk of a server with simpleBackup has a backupRule.",
    fix: "Keep either simpleBackup or the disks' own rules, and switch between them in two updates.",
    source: api("BACKUP_RULE_CONFLICT"),
    of: Server,
    find: (server, graph) =>
      server.has("simpleBackup") && [
        server.has("template.backupRule") && {
          path: "template.backupRule",
          message: "The server has simpleBackup too.",
        },
        each(graph, server.inputs.storageDevices, ({ storage }, at) => {
          const disk = graph.find(Storage, storage);
          const path = `storageDevices[${at}].storage`;
          return (
            disk?.has("backupRule") && {
              path,
              message: `${disk.label} has a backupRule, and the server has simpleBackup.`,
            }
          );
        }),
      ],
  }),
  check({
    ...cloneSize,
    of: Storage,
    find: (disk, graph) => tooSmall(disk, "size", disk.inputs.size, disk.inputs.clone?.id, graph),
  }),
  check({
    ...cloneSize,
    of: Server,
    find: (server, graph) =>
      tooSmall(server, "template.size", server.inputs.template?.size, server.inputs.template?.storage, graph),
  }),
];
