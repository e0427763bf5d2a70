import * as upcloud from "@keelson/upcloud";
import * as pulumi from "@pulumi/pulumi";
import { network } from "./network";
import { labels, settings } from "./settings";

type FirewallRule = upcloud.types.input.ServerFirewallRulesFirewallRule;

const CLOUD_CONFIG = `#cloud-config
package_update: true
packages: [nginx]
`;

function accept(protocol: string, firstPort: number, lastPort = firstPort): FirewallRule {
  return {
    action: "accept",
    direction: "in",
    family: "IPv4",
    protocol,
    destinationPortStart: String(firstPort),
    destinationPortEnd: String(lastPort),
  };
}

const { adminAddress, sshPublicKey } = settings;

const firewallRules: FirewallRule[] = [
  ...(adminAddress ? [{ ...accept("tcp", 22), sourceAddressStart: adminAddress, sourceAddressEnd: adminAddress }] : []),
  // Replies to the server's own connections arrive on Linux's ephemeral ports.
  accept("tcp", 32768, 60999),
  accept("udp", 32768, 60999),
  { action: "drop", direction: "in" },
];

const group = new upcloud.ServerGroup("web", { title: "Web servers", antiAffinityPolicy: "yes", trackMembers: false });

/** Declares a server and returns its address on the private network. */
function webServer(name: string): pulumi.Output<string | undefined> {
  const server = new upcloud.Server(name, {
    hostname: name,
    zone: settings.zone,
    plan: settings.serverPlan,
    serverGroup: group.id,
    template: { storage: "Ubuntu Server 24.04 LTS (Noble Numbat)", size: 25 },
    networkInterfaces: [{ type: "public" }, { type: "private", network: network.id }],
    login: { user: "deploy", keys: sshPublicKey ? [sshPublicKey] : [] },
    // cloud-init reads the user data from the metadata service.
    metadata: true,
    userData: CLOUD_CONFIG,
    firewall: true,
    labels,
  });

  new upcloud.ServerFirewallRules(name, { serverId: server.id, firewallRules });

  return server.networkInterfaces.apply((interfaces) => interfaces?.find(({ type }) => type === "private")?.ipAddress);
}

export const privateAddresses = Array.from({ length: settings.serverCount }, (_, index) =>
  webServer(`web-${index + 1}`),
);
