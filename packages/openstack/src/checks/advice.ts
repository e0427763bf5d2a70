/** What goes wrong on most clouds, or only in a first deployment. */
import type { Node, Problems } from "@keelson/utilities";
import { Instance } from "../compute/instance";
import { Listener } from "../loadbalancer/listener";
import { Monitor } from "../loadbalancer/monitor";
import { Port } from "../networking/port";
import { Router } from "../networking/router";
import { RouterRoute } from "../networking/routerRoute";
import { RouterRoutesV2 } from "../networking/routerRoutesV2";
import { Subnet } from "../networking/subnet";
import { SubnetRoute } from "../networking/subnetRoute";
import { routerIdOf } from "./network/routes";
import { on, warning } from "./support/rules";

const overLimit = (things: string, list: { length: number } | undefined, limit: number): Problems =>
  list &&
  list.length > limit && { message: `It has ${list.length} ${things}, and Neutron allows ${limit} by default.` };

const subnetIdOf = ({ inputs }: Node<{ subnetId: string }>): string => inputs.subnetId;

const ignored = (path: string, isIgnored: boolean): Problems =>
  isIgnored && { path, message: "This value has no effect when the resource is created." };

export const advice = [
  warning(
    {
      rule: "openstack/usual-limit",
      summary: "A stack keeps within the limits that a cloud has unless its operator changes them.",
      fix: "Keep within the limit, or waive this rule if your cloud's is different.",
      source: "neutron, conf/common.py and conf/db; octavia, common/config.py",
    },
    on(Subnet, (subnet, graph) => [
      overLimit("name servers", subnet.inputs.dnsNameservers, 5),
      overLimit("host routes", graph.having(SubnetRoute, subnetIdOf, subnet.id), 20),
    ]),
    on(Port, ({ inputs }) => overLimit("address pairs", inputs.allowedAddressPairs, 10)),
    on(Router, ({ id }, graph) => overLimit("routes", graph.having(RouterRoute, routerIdOf, id), 30)),
    on(RouterRoutesV2, ({ inputs }) => overLimit("routes", inputs.routes, 30)),
    on(
      Monitor,
      ({ inputs }) =>
        inputs.type === "UDP-CONNECT" &&
        inputs.delay < 3 && { path: "delay", message: "Octavia asks for at least 3 seconds by default." },
    ),
  ),
  warning(
    {
      rule: "openstack/ignored-at-creation",
      summary: "A new resource has no value that takes effect only in an update.",
      fix: "Deploy once more with --refresh, which applies it.",
      source:
        "terraform-provider-openstack, the Create functions of routers, servers and listeners; neutron, ipam/subnet_alloc.py",
    },
    on(Subnet, (subnet) =>
      ignored("noGateway", !!subnet.inputs.noGateway && subnet.has("subnetpoolId") && !subnet.has("cidr")),
    ),
    on(Router, ({ inputs }) => ignored("adminStateUp", inputs.adminStateUp === false)),
    on(Instance, ({ inputs }) => ignored("powerState", /^(paused|shelved)/i.test(inputs.powerState ?? ""))),
    on(Listener, ({ inputs }) =>
      (["connectionLimit", "timeoutClientData", "timeoutMemberConnect", "timeoutMemberData"] as const).map((path) =>
        ignored(path, inputs[path] === 0),
      ),
    ),
  ),
].flat();
