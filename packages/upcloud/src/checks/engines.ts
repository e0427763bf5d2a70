import type { Graph, NodeOf } from "@keelson/utilities";
import { ManagedDatabaseMysql } from "../managedDatabaseMysql";
import { ManagedDatabaseOpensearch } from "../managedDatabaseOpensearch";
import { ManagedDatabasePostgresql } from "../managedDatabasePostgresql";
import { ManagedDatabaseValkey } from "../managedDatabaseValkey";

/** The kinds of managed database, which have most inputs in common. */
export const ENGINES = [
  ManagedDatabasePostgresql,
  ManagedDatabaseMysql,
  ManagedDatabaseOpensearch,
  ManagedDatabaseValkey,
];

export type Service = NodeOf<(typeof ENGINES)[number]>;

export function findService(graph: Graph, id: string): Service | undefined {
  return ENGINES.map((engine) => graph.find(engine, id)).find(Boolean);
}
