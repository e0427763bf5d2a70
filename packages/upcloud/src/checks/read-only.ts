/** Nested outputs that the schema offers as inputs, because a block has one type for both. */
import { check, type Check, each, type Node, type ResourceClass } from "@keelson/utilities";
import { FirewallRuleset } from "../firewallRuleset";
import { Gateway } from "../gateway";
import { Loadbalancer } from "../loadbalancer";
import { Network } from "../network";
import { Router } from "../router";
import { Server } from "../server";
import { Storage } from "../storage";
import { plugin } from "./sources";

/** `blocks` has the read-only keys of each top-level object or list of objects. */
function readOnly(of: ResourceClass, file: string, blocks: Readonly<Record<string, readonly string[]>>): Check {
  return check({
    rule: "upcloud/read-only",
    severity: "error",
    summary: "What UpCloud only reports is not given as an input.",
    fix: "Remove it, and read the output of that name.",
    source: plugin(`${file}: Schema`),
    of,
    find: (node: Node<Record<string, unknown>>, graph) =>
      each(graph, Object.entries(blocks), ([name, keys]) => {
        const block = node.inputs[name];
        const places = Array.isArray(block) ? [...block.keys()].map((at) => `${name}[${at}]`) : [name];
        const paths = places.flatMap((place) => keys.map((key) => `${place}.${key}`));
        return each(
          graph,
          paths,
          (path) => node.has(path) && { path, message: "It is read-only, and the plugin refuses a value for it." },
        );
      }),
  });
}

export const readOnlyInputs: readonly Check[] = [
  readOnly(Server, "server/server.go", {
    login: ["password"],
    template: ["id"],
    networkInterfaces: ["macAddress", "ipAddressFloating"],
  }),
  readOnly(Storage, "storage/storage.go", { import: ["sha256sum", "writtenBytes"] }),
  readOnly(Network, "network/network.go", { ipNetwork: ["dhcpEffectiveRoutes"] }),
  readOnly(Router, "router/router.go", { staticRoute: ["type"] }),
  readOnly(Gateway, "gateway/gateway.go", { address: ["address"] }),
  readOnly(FirewallRuleset, "firewallruleset/ruleset.go", { rules: ["position"] }),
  readOnly(Loadbalancer, "loadbalancer/loadbalancer.go", { networks: ["dnsName", "id"] }),
];
