/** Values that a service respells or fills in, which the plugin then takes for a change. */
import type { Node, Problems } from "@keelson/utilities";
import { type Block, parseBlock, printAddress, printBlock } from "../addresses";
import { QosV3 } from "../blockstorage/qosV3";
import { Zone } from "../dns/zone";
import { ApplicationCredential } from "../identity/applicationCredential";
import { SecretV1 } from "../keymanager/secretV1";
import { L7PolicyV2 } from "../loadbalancer/l7policyV2";
import { Listener } from "../loadbalancer/listener";
import { AddressGroupV2 } from "../networking/addressGroupV2";
import { Network } from "../networking/network";
import { Port } from "../networking/port";
import { SecGroupRule } from "../networking/secGroupRule";
import { Subnet } from "../networking/subnet";
import { SubnetPool } from "../networking/subnetPool";
import { Trunk } from "../networking/trunk";
import { error, on } from "./support/rules";

interface Spelling {
  readonly of: (text: string) => string;
  /** Ends the sentence "The cloud stores it". */
  readonly how: string;
}

const ofBlock = (print: (block: Block) => string, how: string): Spelling => ({
  how,
  of(text) {
    const block = parseBlock(text);
    // The library writes an IPv4 address within an IPv6 one in hexadecimal, and Python does not.
    return block && !(block.version === 6 && text.includes(".")) ? print(block) : text;
  },
});

const address = ofBlock(({ version, written }) => printAddress(version, written), "in lower case, with zeros left out");
const prefix = ofBlock(
  ({ version, written, prefixLength }) => `${printAddress(version, written)}/${prefixLength}`,
  "with a prefix length, such as /32, and with zeros left out",
);
const range = ofBlock(printBlock, "by its first address, with a prefix length");
const lowerCase: Spelling = { of: (text) => text.toLowerCase(), how: "in lower case" };
const utc: Spelling = {
  of: (text) => (/:\d\dZ$/.test(text) ? text : ""),
  how: "in UTC and whole seconds, as in 2030-01-31T12:00:00Z",
};
const bareType: Spelling = {
  of: (text) => text.toLowerCase().replace(/;.*/, ""),
  how: "in lower case, with no charset",
};

const respelt = (node: Node<unknown>, path: string, text: string | undefined, { of, how }: Spelling): Problems =>
  text && of(text) !== text && { path, message: `The cloud stores ${node.show(path)} ${how}.` };

const eachRespelt = (
  node: Node<unknown>,
  path: string,
  list: readonly string[] | undefined,
  spelling: Spelling,
): Problems => list?.map((text, index) => respelt(node, `${path}[${index}]`, text, spelling));

const unset = (node: Node<unknown>, path: string, usual: string): Problems =>
  !node.has(path) && {
    path,
    message: `The cloud fills in ${usual}, which the plugin then tries to remove.`,
    fix: `Set it to ${usual}.`,
  };

const zeros = (node: Node<object>, ...paths: string[]): Problems =>
  paths.map(
    (path) =>
      (node.inputs as Record<string, unknown>)[path] === 0 && {
        path,
        message: "The plugin does not send a 0, and the cloud fills in its default.",
      },
  );

/** The database returns them by its key. Collations agree about IPv4, but not about colons. */
const unsorted = (path: string, list: readonly string[] = []): Problems =>
  list.some((text, index) => index > 0 && text <= list[index - 1]!) &&
  !list.some((text) => text.includes(":")) && { path, message: "The cloud returns them sorted as text, each once." };

export const storedValues = [
  error(
    {
      rule: "openstack/stored-spelling",
      summary: "A value is written as the cloud stores it, or every refresh shows a change.",
      fix: "Write it that way.",
      source:
        "neutron-lib, api/converters.py; octavia, api/common/types.py; the Read functions of terraform-provider-openstack",
    },
    // The plugin itself lowers this one.
    on(SecGroupRule, (rule) => respelt(rule, "remoteIpPrefix", rule.inputs.remoteIpPrefix?.toLowerCase(), prefix)),
    on(Subnet, (subnet) => [
      respelt(subnet, "gatewayIp", subnet.inputs.gatewayIp, address),
      subnet.inputs.allocationPools?.map((pool, index) =>
        (["start", "end"] as const).map((end) =>
          respelt(subnet, `allocationPools[${index}].${end}`, pool[end], address),
        ),
      ),
    ]),
    on(Port, (port) => respelt(port, "dnsName", port.inputs.dnsName, lowerCase)),
    on(Network, (network) => respelt(network, "dnsDomain", network.inputs.dnsDomain, lowerCase)),
    on(AddressGroupV2, (group) => eachRespelt(group, "addresses", group.inputs.addresses, range)),
    on(Listener, (listener) => eachRespelt(listener, "allowedCidrs", listener.inputs.allowedCidrs, range)),
    on(ApplicationCredential, (credential) => respelt(credential, "expiresAt", credential.inputs.expiresAt, utc)),
    on(SecretV1, (secret) => [
      respelt(secret, "expiration", secret.inputs.expiration, utc),
      respelt(secret, "payloadContentType", secret.inputs.payloadContentType, bareType),
    ]),
  ),
  error(
    {
      rule: "openstack/unset-input-drifts",
      summary: "A trunk sets adminStateUp, and volume QoS specs set consumer, or every refresh shows a change.",
      fix: "Set the input.",
      source:
        "terraform-provider-openstack, the schemas of openstack_networking_trunk_v2 and openstack_blockstorage_qos_v3",
    },
    on(Trunk, (trunk) => unset(trunk, "adminStateUp", "true")),
    on(QosV3, (qos) => unset(qos, "consumer", '"back-end"')),
  ),
  error(
    {
      rule: "openstack/zero-not-sent",
      summary:
        "A number that the cloud has a default for is left out and not set to 0, or every refresh shows a change.",
      fix: "Leave it out, or give it a value above 0.",
      source: "gophercloud, the omitempty fields in the CreateOpts of zones, networks, subnet pools and L7 policies",
    },
    on(Zone, (zone) => zone.inputs.type !== "SECONDARY" && zeros(zone, "ttl")),
    on(Network, (network) => zeros(network, "mtu")),
    on(SubnetPool, (pool) => zeros(pool, "minPrefixlen", "defaultPrefixlen", "maxPrefixlen")),
    on(L7PolicyV2, (policy) => zeros(policy, "position")),
  ),
  error(
    {
      rule: "openstack/ranges-out-of-order",
      summary:
        "A listener's allowed ranges and a subnet pool's prefixes are sorted as text, or every refresh shows a change.",
      fix: "Sort the list, as with [...new Set(ranges)].sort().",
      source:
        "the primary keys of ListenerCidr in octavia, db/models.py, and of SubnetPoolPrefix in neutron, db/models_v2.py",
    },
    on(Listener, ({ inputs }) => unsorted("allowedCidrs", inputs.allowedCidrs)),
    on(SubnetPool, ({ inputs }) => unsorted("prefixes", inputs.prefixes)),
  ),
  error(
    {
      rule: "openstack/address-pair-own-mac",
      summary:
        "An allowed address pair names a MAC address only if it is not the port's own, or every refresh shows a change.",
      fix: "Leave the pair's macAddress out.",
      source: "terraform-provider-openstack, networking_port_v2.go, flattenNetworkingPortAllowedAddressPairsV2",
    },
    on(Port, ({ inputs }) =>
      inputs.allowedAddressPairs?.map(
        ({ macAddress }, index) =>
          macAddress &&
          macAddress === inputs.macAddress && {
            path: `allowedAddressPairs[${index}].macAddress`,
            message: "This is the port's own.",
          },
      ),
    ),
  ),
].flat();
