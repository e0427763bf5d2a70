/** Changes that succeed, and destroy something that no deployment can bring back. */
import { type ChangeCheck, changeCheck, lossCheck, type Node, type NodeOf, type Plan } from "@keelson/utilities";
import { Volume } from "../../blockstorage/volume";
import { Instance } from "../../compute/instance";
import { Cluster } from "../../containerinfra/cluster";
import { Database } from "../../database/database";
import { Instance as DatabaseInstance } from "../../database/instance";
import { Zone } from "../../dns/zone";
import { Project } from "../../identity/project";
import { SecretV1 } from "../../keymanager/secretV1";
import { LoadBalancer } from "../../loadbalancer/loadBalancer";
import { FloatingIp } from "../../networking/floatingIp";
import { Container } from "../../objectstorage/container";
import { StackV1 } from "../../orchestration/stackV1";
import { Share } from "../../sharedfilesystem/share";

const REBUILDS = ["imageId", "imageName", "personalities"];

/** @internal The input whose change has Nova write the server's root disk afresh. */
export function rebuiltBy(server: Node<unknown>, plan: Plan): string | undefined {
  return plan.opOf(server) === "update" ? plan.changed(server).find((input) => REBUILDS.includes(input)) : undefined;
}

function keepsItsDisks({ inputs }: NodeOf<typeof Instance>): boolean {
  const devices = inputs.blockDevices ?? [];
  return (
    devices.length > 0 &&
    devices.every(({ sourceType, deleteOnTermination }) => sourceType === "volume" && !deleteOnTermination)
  );
}

const source = "terraform-provider-openstack, each resource's Delete";
const DATA = {
  rule: "openstack/data-loss",
  summary: "What holds data is not deleted or replaced by accident.",
  source,
};
const ADDRESS = {
  rule: "openstack/address-loss",
  summary: "An address that clients know is not given up by accident.",
  source,
};

/** @internal */
export const lossChecks: ChangeCheck[] = [
  lossCheck(DATA, Volume, "its data"),
  lossCheck(DATA, Instance, (server) => !keepsItsDisks(server) && "all that is on its own disks"),
  lossCheck(DATA, Share, "its files"),
  lossCheck(DATA, Container, "its objects"),
  lossCheck(DATA, Database, "its tables"),
  lossCheck(DATA, DatabaseInstance, "its databases"),
  lossCheck(DATA, Cluster, "its workloads"),
  lossCheck(DATA, StackV1, "all that its template made"),
  lossCheck(DATA, Zone, "its records"),
  lossCheck(DATA, SecretV1, (secret) => !secret.has("payload") && "its payload"),
  lossCheck(DATA, Project, "the way to whatever is left in it"),
  lossCheck(ADDRESS, FloatingIp, (address) => !address.has("address") && "its address"),
  lossCheck(ADDRESS, LoadBalancer, "its connections"),
  changeCheck({
    of: Instance,
    rule: "openstack/server-rebuilt",
    severity: "warning",
    summary: "A server's root disk is not wiped by what looks like a plain update.",
    fix: "To keep the disk, add the input to ignoreChanges.",
    source: "terraform-provider-openstack, resourceComputeInstanceV2Update",
    find({ before }, plan) {
      const path = rebuiltBy(before, plan);
      return (
        path && {
          path,
          message: "Pulumi shows an update, but Nova rebuilds the server, and all on its root disk is lost.",
        }
      );
    },
  }),
];
