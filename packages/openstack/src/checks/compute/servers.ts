import type { Graph, Node, NodeOf, Problems, ResourceClass } from "@keelson/utilities";
import { Volume } from "../../blockstorage/volume";
import { VolumeTypeV3 } from "../../blockstorage/volumeTypeV3";
import { Flavor } from "../../compute/flavor";
import { Instance } from "../../compute/instance";
import { InterfaceAttach } from "../../compute/interfaceAttach";
import { Keypair } from "../../compute/keypair";
import { ServerGroup } from "../../compute/serverGroup";
import { Image } from "../../images/image";
import { FloatingIp } from "../../networking/floatingIp";
import { Network } from "../../networking/network";
import { Port } from "../../networking/port";
import { PortSecGroupAssociate } from "../../networking/portSecGroupAssociate";
import { SecGroup } from "../../networking/secGroup";
import { areDifferentNetworks } from "../network/layout";
import { associatedPort, isUnsecured, isUnsecuredNetwork } from "../network/port-security";
import type { Interface } from "../network/requests";
import { allNamed } from "../support/names";
import { error, on, placeOf, racesWith, warning } from "../support/rules";

type Server = NodeOf<typeof Instance>;

const plugin = "terraform-provider-openstack, resource_openstack_compute_instance_v2.go";
const longestUserData = 65535;
const base64 = /^[A-Za-z0-9+/\r\n]*={0,2}[\r\n]*$/;

/** A port that lists no groups gets the default one, if port security is on. Nothing is certain of a network outside the stack. */
const defaultGroupOn = (graph: Graph, networkId: string | undefined): string[] =>
  graph.find(Network, networkId) && !isUnsecuredNetwork(graph, networkId) ? ["default"] : [];

/** The names of a port's groups. One that the stack does not decide is undefined. */
function groupsOnPort(graph: Graph, portId: string | undefined): (string | undefined)[] {
  const port = graph.find(Port, portId);
  if (!port || port.has("valueSpecs") || graph.allHaving(PortSecGroupAssociate, associatedPort, port.id).length > 0)
    return [undefined];
  if (port.inputs.noSecurityGroups || isUnsecured(port, graph)) return [];
  const ids = port.inputs.securityGroupIds ?? [];
  return ids.length > 0
    ? ids.map((id) => graph.find(SecGroup, id)?.inputs.name)
    : defaultGroupOn(graph, port.inputs.networkId);
}

const serverOf = ({ inputs }: NodeOf<typeof InterfaceAttach>): string => inputs.instanceId;

/** Nova gives the listed groups only to the ports that it makes at boot, and reports those of all the server's ports. */
function groupsFault(server: Server, graph: Graph): string | false {
  const wanted = new Set(server.inputs.securityGroups);
  const ports = server.inputs.networks?.map(({ port }) => port) ?? [];
  const actual = new Set([
    ...ports.flatMap((port) => (port ? groupsOnPort(graph, port) : [])),
    ...graph
      .allHaving(InterfaceAttach, serverOf, server.id)
      .flatMap(({ inputs }) =>
        inputs.portId ? groupsOnPort(graph, inputs.portId) : defaultGroupOn(graph, inputs.networkId),
      ),
  ]);
  if ([...actual].some((name) => name && !wanted.has(name)))
    return "One of its ports has a group that is not in this list.";
  const makesNoPort = server.inputs.networkMode === "none" || (ports.length > 0 && ports.every(Boolean));
  const isMissing = !actual.has(undefined) && [...wanted].some((name) => name !== "default" && !actual.has(name));
  return makesNoPort && isMissing && "Nova applies these groups only to ports that it makes.";
}

/** The plugin reads back the network that the interface is really on. */
function networkFault(nic: Interface, graph: Graph): string | false | undefined {
  const portNetwork = graph.find(Port, nic.port)?.inputs.networkId;
  if (areDifferentNetworks(graph, portNetwork, nic.uuid) && !nic.name)
    return "Its port is on another network than its uuid.";
  const network = graph.find(Network, portNetwork ?? nic.uuid);
  return network && nic.name && nic.name !== network.inputs.name && `Its name is not that of ${network.label}.`;
}

/** Each input that a server finds another resource by. */
const namesIn = ({ assumed }: Server): (readonly [path: string, Class: ResourceClass, name: string | undefined])[] => [
  ...(assumed.networks ?? []).map(
    (nic, index) => [`networks[${index}].name`, Network, nic.uuid || nic.port ? undefined : nic.name] as const,
  ),
  ...(assumed.securityGroups ?? []).map((name, index) => [`securityGroups[${index}]`, SecGroup, name] as const),
  ["imageName", Image, assumed.imageId || assumed.blockDevices?.length ? undefined : assumed.imageName],
  ["flavorName", Flavor, assumed.flavorId ? undefined : assumed.flavorName],
  ["keyPair", Keypair, assumed.keyPair],
];

function racesName(
  graph: Graph,
  node: Node<unknown>,
  path: string,
  Class: ResourceClass,
  name: string | undefined,
): Problems {
  const found = allNamed(graph, Class, node, name);
  return (
    racesWith(node, found) && { path, message: `It may be created before ${found[0]!.label}, which has this name.` }
  );
}

const ownPlace = (network: NodeOf<typeof Network>): string | undefined =>
  network.has("tenantId") || network.has("external") ? undefined : placeOf(network);

export const servers = [
  error(
    {
      rule: "openstack/server-groups-and-ports",
      summary:
        "A server's securityGroups are exactly those of its ports, or they are not applied and every refresh shows a change.",
      fix: "Remove securityGroups from a server that is given ports, and set securityGroupIds on each port.",
      source: `nova, network/neutron.py, _create_ports_for_instance; ${plugin}, resourceComputeInstanceV2Read`,
    },
    on(Instance, (server, graph) => {
      const message = server.inputs.securityGroups?.length && groupsFault(server, graph);
      return message && { path: "securityGroups", message };
    }),
  ),
  error(
    {
      rule: "openstack/server-fixed-ipv6",
      summary:
        "A server's IPv6 address is chosen on a port. The plugin never sends fixedIpV6, and each refresh replaces the server.",
      fix: "Make a Port with that address in fixedIps, and give the server the port.",
      source: "terraform-provider-openstack, compute_instance_v2.go, getAllInstanceNetworks",
    },
    on(Instance, (server) =>
      server.inputs.networks?.map((_, index) => {
        const path = `networks[${index}].fixedIpV6`;
        return (
          server.has(path) &&
          !server.has(`networks[${index}].port`) && { path, message: "The server is given another address." }
        );
      }),
    ),
  ),
  error(
    {
      rule: "openstack/server-network-mismatch",
      summary: "The port, uuid and name of a server's interface mean one network, or each refresh replaces the server.",
      fix: "Set only one of the three.",
      source: "terraform-provider-openstack, compute_instance_v2.go, flattenInstanceNetworks",
    },
    on(Instance, ({ inputs }, graph) =>
      inputs.networks?.map((nic, index) => {
        const message = networkFault(nic, graph);
        return message && { path: `networks[${index}]`, message };
      }),
    ),
  ),
  error(
    {
      rule: "openstack/server-without-network",
      summary: "A server names its network when the project has several, or when it has tags or a volume type.",
      fix: "List the network in networks.",
      source: "nova, network/neutron.py, _ports_needed_per_instance",
    },
    on(Instance, (server, graph) => {
      if (server.inputs.networks?.length || server.inputs.networkMode === "none") return false;
      // These make the plugin use a version of the API that never chooses a network unasked.
      const isNewApi =
        server.assumed.tags?.length ||
        server.assumed.blockDevices?.some((device) => device.volumeType || device.multiattach);
      if (isNewApi && !server.has("networkMode"))
        return { message: "With tags, a volume type or multiattach, it needs networks or a networkMode." };
      const [a, b] = graph.having(Network, ownPlace, placeOf(server));
      return (
        a &&
        b &&
        !a.waitsFor(server) &&
        !b.waitsFor(server) && { message: `Nova cannot choose between ${a.label} and ${b.label}.` }
      );
    }),
  ),
  error(
    {
      rule: "openstack/ambiguous-name",
      summary: "A network, security group or image that a server names is the only one with that name.",
      fix: "Give them different names.",
      source:
        "terraform-provider-openstack, compute_instance_v2.go, getInstanceNetworkInfoNeutron; nova, network/neutron.py, _process_security_groups",
    },
    on(Instance, (server, graph) =>
      namesIn(server).map(([path, Class, name]) => {
        const [a, b] = Class === Flavor || Class === Keypair ? [] : allNamed(graph, Class, server, name);
        return a && b && !b.waitsFor(server) && { path, message: `${a.label} and ${b.label} both have this name.` };
      }),
    ),
  ),
  warning(
    {
      rule: "openstack/races-name",
      summary: "What names one of the stack's resources waits for it.",
      fix: "Take the name from the resource, as in group.name, and do not repeat the text.",
      source: `${plugin}, resourceComputeInstanceV2Create`,
    },
    on(Instance, (server, graph) => namesIn(server).map((name) => racesName(graph, server, ...name))),
    on(FloatingIp, (ip, graph) => racesName(graph, ip, "pool", Network, ip.inputs.pool)),
    on(Volume, (volume, graph) => racesName(graph, volume, "volumeType", VolumeTypeV3, volume.inputs.volumeType)),
  ),
  error(
    {
      rule: "openstack/user-data-size",
      summary: "A server's user data is at most 65,535 bytes in base64, which is about 48 KiB of text.",
      fix: "Compress it with gzip and pass it in base64, or have it fetch the rest.",
      source: "nova, api/openstack/compute/schemas/servers.py, base_create",
    },
    on(Instance, ({ inputs: { userData = "" } }) => {
      // What is base64 already is sent as it is.
      const size = base64.test(userData) ? userData.length : Math.ceil(Buffer.byteLength(userData) / 3) * 4;
      return size > longestUserData && { path: "userData", message: "It is too long." };
    }),
  ),
  error(
    {
      rule: "openstack/metadata-key",
      summary:
        "The keys of a server's metadata and of a flavor's extra specs have only letters, digits, spaces and any of -_:.",
      fix: "Replace other characters, such as a slash, and keep a key within 255.",
      source: "nova, api/validation/parameter_types.py, metadata",
    },
    on(Instance, ({ inputs }) => badKeys("metadata", inputs.metadata)),
    on(Flavor, ({ inputs }) => badKeys("extraSpecs", inputs.extraSpecs)),
  ),
  error(
    {
      rule: "openstack/server-group-policy",
      summary: 'A server group has a policy, and rules only if that is "anti-affinity".',
      fix: "Set policies, and remove rules that it has no use for.",
      source:
        "terraform-provider-openstack, resource_openstack_compute_servergroup_v2.go, resourceComputeServerGroupV2Create",
    },
    on(ServerGroup, (group) => {
      if (!group.has("policies")) return !group.has("valueSpecs") && { message: "It has no policy." };
      return (
        group.inputs.rules?.maxServerPerHost &&
        group.inputs.policies !== "anti-affinity" && { path: "rules", message: "They are not sent with this policy." }
      );
    }),
  ),
  error(
    {
      rule: "openstack/key-pair-form",
      summary:
        "A key pair's name has only letters, digits, spaces, hyphens and underscores, and its key is an OpenSSH public key.",
      fix: "Set a plain name, and pass the text of the .pub file as publicKey.",
      source: "nova, api/validation/validators.py, _validate_keypair_name_20; crypto.py, generate_fingerprint",
    },
    on(
      Keypair,
      (pair) =>
        /[^\w -]/.test(pair.inputs.name ?? "") && {
          path: "name",
          message: `${pair.show("name")} has other characters.`,
        },
    ),
    on(
      Keypair,
      ({ inputs: { publicKey } }) =>
        publicKey &&
        !/^\s*(ssh|ecdsa|sk)-\S+\s+\S/.test(publicKey) && {
          path: "publicKey",
          message: "It is not an OpenSSH public key.",
        },
    ),
  ),
].flat();

function badKeys(path: string, map: object = {}): Problems {
  return (
    Object.keys(map).some((key) => !/^[\w:. -]{1,255}$/.test(key)) && { path, message: "Nova refuses one of the keys." }
  );
}
