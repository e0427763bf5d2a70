import { comparison, type Comparison, type InputsOf } from "@keelson/utilities";
import { isDeepStrictEqual } from "node:util";
import { Loadbalancer } from "../loadbalancer";
import { ManagedDatabaseMysql } from "../managedDatabaseMysql";
import { ManagedDatabasePostgresql } from "../managedDatabasePostgresql";
import { ManagedObjectStoragePolicy } from "../managedObjectStoragePolicy";
import { ManagedObjectStorageStaticSite } from "../managedObjectStorageStaticSite";

type Balancer = InputsOf<typeof Loadbalancer>;

/** The deprecated `network` can be spelt out as a public and a private attachment without a replacement. */
function isSpeltOut(before: Balancer, { network, networks = [] }: Balancer): boolean {
  const [first, second] = networks;
  const isEquivalent = networks.length === 2 && first?.type === "public" && second?.network === before.network;
  return !before.networks?.length && !network && !!before.network && isEquivalent;
}

const attachmentsOf = ({ networks = [] }: Balancer): unknown =>
  networks.map(({ type, family, network }) => [type, family, network]);

const CREATE_ONLY = ["adminUsername", "adminPassword", "lowerCaseTableNames"];

export const inputComparisons: readonly Comparison[] = [
  comparison({
    of: Loadbalancer,
    input: "network",
    effect: (before, after) => (isSpeltOut(before, after) ? "update" : "replace"),
  }),
  comparison({
    of: Loadbalancer,
    input: "networks",
    effect(before, after) {
      if (!isSpeltOut(before, after) && !isDeepStrictEqual(attachmentsOf(before), attachmentsOf(after)))
        return "replace";
      return "update";
    },
  }),
  // What is sent only at creation replaces the service when it is given another value, and not when it is left out.
  ...[ManagedDatabasePostgresql, ManagedDatabaseMysql].map((of) =>
    comparison({
      of,
      input: "properties",
      effect: (before, after) =>
        !after.properties && CREATE_ONLY.some((key) => key in (before.properties ?? {})) ? "update" : undefined,
    }),
  ),
  comparison({
    of: ManagedObjectStorageStaticSite,
    input: "domainName",
    effect: (_, after) => (after.domainName ? "replace" : "same"),
  }),
  comparison({
    of: ManagedObjectStoragePolicy,
    input: "description",
    effect: (before) => (before.description ? "same" : "update"),
  }),
];
