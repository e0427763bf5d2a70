/** Functions that list things. Their elements agree with the filter, so that a program's `find` finds one. */
import { simulate, type Simulation } from "@keelson/utilities";
import { getHosts } from "../getHosts";
import { getIpAddresses } from "../getIpAddresses";
import { getManagedObjectStoragePolicies } from "../getManagedObjectStoragePolicies";
import { getManagedObjectStorageRegions } from "../getManagedObjectStorageRegions";
import { getNetworks } from "../getNetworks";
import { getZone } from "../getZone";
import { getZones } from "../getZones";
import { privateRange, publicAddress } from "./addresses";

const ZONES = "au-syd1 de-fra1 es-mad1 fi-hel1 fi-hel2 nl-ams1 pl-waw1 se-sto1 sg-sin1 uk-lon1 us-chi1 us-nyc1 us-sjo1";

export const lookups: readonly Simulation[] = [
  simulate(getZones, ({ filterType }) => ({ zoneIds: filterType === "private" ? [] : ZONES.split(" ") })),
  simulate(getHosts, () => ({ hosts: [{}] })),
  simulate(getIpAddresses, (_, cloud) => ({
    addresses: [{ address: publicAddress(cloud), access: "public", family: "IPv4" }],
  })),
  simulate(getZone, ({ name, id = name }) => ({ id, name: id })),
  simulate(getNetworks, ({ zone, filterName }, cloud) => {
    const name = filterName?.replace(/^\^|\$$|\.\*/g, "");
    const ipNetworks = [
      { address: privateRange(cloud, undefined), gateway: cloud.guess("172.24.0.1"), dhcp: true, family: "IPv4" },
    ];
    return {
      networks: [{ ...(zone && { zone }), ...(name && { name: cloud.guess(name) }), ipNetworks, type: "private" }],
    };
  }),
  simulate(getManagedObjectStorageRegions, () => ({
    regions: [{ name: "europe-1", primaryZone: "fi-hel2", zones: ["de-fra1", "fi-hel1", "fi-hel2"] }],
  })),
  simulate(getManagedObjectStoragePolicies, ({ serviceUuid }) => ({
    id: serviceUuid,
    policies: ["ECSS3FullAccess", "ECSS3ReadOnlyAccess"].map((name) => ({
      name,
      serviceUuid,
      arn: `urn:ecs:iam:::policy/${name}`,
      system: true,
    })),
  })),
];
