import { createHash } from "node:crypto";
import { type Cloud, type InputsOf, simulate, type StateOf } from "@keelson/utilities";
import { Flavor } from "../compute/flavor";
import { getFlavor } from "../compute/getFlavor";
import { Instance } from "../compute/instance";
import { InterfaceAttach } from "../compute/interfaceAttach";
import { Keypair } from "../compute/keypair";
import { VolumeAttach } from "../compute/volumeAttach";
import { getImage } from "../images/getImage";
import { Image } from "../images/image";
import { getNetwork } from "../networking/getNetwork";
import { getPort } from "../networking/getPort";
import { getSecGroup } from "../networking/getSecGroup";
import { Port } from "../networking/port";
import { allocate, isIpv6, macAddress, networkWithId } from "./addressing";
import { addressOfPort, defaultGroup } from "./ports";

type Server = InputsOf<typeof Instance>;
type Wanted = NonNullable<Server["networks"]>[number];
type Attached = StateOf<typeof Instance>["networks"][number];

function portWithId(cloud: Cloud, portId: string): StateOf<typeof Port> | undefined {
  return cloud.find(Port, portId) ?? cloud.find(Port, cloud.call(getPort, { portId }).id);
}

/** The plugin leaves `port` empty unless the program gave one. */
function attach(cloud: Cloud, wanted: Wanted, index: number): Attached {
  const port = wanted.port ? portWithId(cloud, wanted.port) : undefined;
  const uuid = port?.networkId ?? (wanted.uuid || cloud.call(getNetwork, { name: wanted.name }).id);
  const mac = port?.macAddress ?? macAddress(cloud, `mac ${index}`);
  const asked = wanted.fixedIpV4 ? [{ ipAddress: wanted.fixedIpV4 }] : [];
  const addresses = port?.allFixedIps ?? allocate(cloud, uuid, mac, asked).map(({ ipAddress }) => ipAddress);
  return {
    uuid,
    mac,
    name: networkWithId(cloud, uuid)?.name ?? "",
    port: wanted.port ?? "",
    fixedIpV4: addresses.find((address) => !isIpv6(address)) ?? "",
    fixedIpV6: addresses.find(isIpv6) ?? "",
  };
}

/** A port that the program made keeps its own groups. Nova gives the server's, or `default`, to the others. */
function groupsOf(cloud: Cloud, wanted: Wanted[]): string[] {
  const ids = wanted.flatMap(({ port }) =>
    port ? (portWithId(cloud, port)?.allSecurityGroupIds ?? []) : [defaultGroup(cloud)],
  );
  return [...new Set(ids)].map((id) =>
    id === defaultGroup(cloud) ? "default" : (cloud.call(getSecGroup, { secgroupId: id }).name ?? id),
  );
}

function imageOf(
  cloud: Cloud,
  { blockDevices = [], imageId, imageName }: Server,
): Pick<Server, "imageId" | "imageName"> {
  const local = blockDevices.some((device) => device.sourceType === "image" && device.destinationType === "local");
  // The plugin's own words, which programs see as the id.
  if (blockDevices.length && !local)
    return { imageId: "Attempt to boot from volume - no image supplied", imageName: imageName ?? "" };
  return imageId
    ? { imageName: imageName || cloud.find(Image, imageId)?.name }
    : { imageId: cloud.call(getImage, { name: imageName }).id };
}

export const servers = [
  simulate(Instance, (server, cloud) => {
    const { flavorId, flavorName, userData } = server;
    const wanted = server.networkMode === "none" ? [] : server.networks?.length ? server.networks : [{}];
    const networks = wanted.map((each, index) => attach(cloud, each, index));
    const byPreference = [...networks.filter((_, index) => wanted[index]?.accessNetwork).reverse(), ...networks];
    return {
      ...imageOf(cloud, server),
      flavorId: flavorId || cloud.call(getFlavor, { name: flavorName }).id,
      flavorName: flavorName || cloud.find(Flavor, flavorId)?.name,
      networks,
      accessIpV4: byPreference.find(({ fixedIpV4 }) => fixedIpV4)?.fixedIpV4 ?? "",
      accessIpV6: byPreference.find(({ fixedIpV6 }) => fixedIpV6)?.fixedIpV6 ?? "",
      securityGroups: server.securityGroups?.length ? server.securityGroups : groupsOf(cloud, wanted),
      // The plugin keeps only a hash.
      userData: userData && createHash("sha1").update(userData).digest("hex"),
    };
  }),

  simulate(InterfaceAttach, ({ instanceId, portId, networkId, fixedIp }, cloud) => {
    const port = portId || cloud.make("port", "uuid");
    return {
      id: `${instanceId}/${port}`,
      portId: port,
      networkId: networkId || portWithId(cloud, port)?.networkId,
      fixedIp:
        fixedIp ||
        (networkId ? allocate(cloud, networkId, macAddress(cloud))[0]?.ipAddress : addressOfPort(cloud, port)),
    };
  }),

  simulate(VolumeAttach, ({ instanceId, device }, cloud) => ({
    device: device || cloud.guess(`/dev/vd${"bcdefghijklmnopqrstuvwxyz"[cloud.claim(`disks of ${instanceId}`, 25)]}`),
  })),

  simulate(Keypair, ({ publicKey, userId = "" }, cloud) => {
    const key =
      publicKey || cloud.guess(`ssh-rsa AAAAB3NzaC1yc2EAAAAD${cloud.make("publicKey", "base64")} Generated-by-Nova`);
    const digest = createHash("md5").update(Buffer.from(key.trim().split(/\s+/)[1] ?? "", "base64"));
    const pem = [
      "-----BEGIN RSA PRIVATE KEY-----",
      cloud.make("privateKey", "base64"),
      "-----END RSA PRIVATE KEY-----\n",
    ];
    return {
      userId,
      publicKey: key,
      privateKey: publicKey ? "" : pem.join("\n"),
      fingerprint: digest.digest("hex").replace(/..(?!$)/g, "$&:"),
    };
  }),

  simulate(Flavor, ({ id, flavorId }) => ({ id: flavorId || id, flavorId: flavorId || id })),
];
