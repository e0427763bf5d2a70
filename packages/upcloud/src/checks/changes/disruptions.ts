/** Changes that succeed, and interrupt the service. */
import { changeCheck, type ChangeCheck, type Graph, type Node, type NodeOf, type Plan } from "@keelson/utilities";
import { LoadbalancerBackend } from "../../loadbalancerBackend";
import { LoadbalancerDynamicBackendMember } from "../../loadbalancerDynamicBackendMember";
import { LoadbalancerStaticBackendMember } from "../../loadbalancerStaticBackendMember";
import { Server } from "../../server";
import { plugin } from "../sources";

const MEMBERS = [LoadbalancerStaticBackendMember, LoadbalancerDynamicBackendMember];

const backendOf = ({ inputs }: NodeOf<(typeof MEMBERS)[number]>): string => inputs.backend;
const membersOf = (graph: Graph, backend: string): Node<unknown>[] =>
  MEMBERS.flatMap((of) => graph.having(of, backendOf, backend));

/** A member follows its server to a new address by an update. */
const isInterrupted = (member: Node<unknown>, plan: Plan): boolean =>
  ["replace", "delete"].includes(plan.opOf(member)) ||
  member.sources("ip").some((server) => ["replace", "delete"].includes(plan.opOf(server)));

export const disruptions: readonly ChangeCheck[] = [
  changeCheck({
    rule: "upcloud/server-restart",
    severity: "warning",
    summary: "An update does not stop a server.",
    fix: "Deploy it when the server may be down. For a new plan alone, turn on hotResize in an earlier update.",
    source: plugin("server/utils.go: changeRequiresServerStop"),
    of: Server,
    find({ op, before, after, changed }) {
      if (op !== "update") return undefined;
      const isHot = before.inputs.hotResize && after?.inputs.hotResize;
      const stopping = [
        "cpu",
        "mem",
        "timezone",
        "videoModel",
        "nicModel",
        "template",
        "networkInterfaces",
        ...(isHot ? [] : ["plan"]),
      ];
      const path = changed.find((input) => stopping.includes(input));
      return path && { path, message: "The server will be stopped for this change, and started again." };
    },
  }),
  ...MEMBERS.map((of) =>
    changeCheck({
      rule: "upcloud/all-members-replaced",
      severity: "warning",
      summary: "Some member of a backend keeps serving during a change.",
      fix: "Change some of the servers at a time, or add the new ones in an earlier update.",
      source: plugin("loadbalancer/backend_member.go: update"),
      of,
      find({ before }, plan) {
        const backend = plan.before.find(LoadbalancerBackend, backendOf(before));
        const [first] = MEMBERS.flatMap((Class) => plan.before.having(Class, backendOf, backendOf(before)).slice(0, 1));
        if (first?.urn !== before.urn || (backend && plan.opOf(backend) === "delete")) return undefined;
        const isWhole = membersOf(plan.before, backendOf(before)).every((member) => isInterrupted(member, plan));
        return (
          isWhole && {
            message: `Every member of ${backend?.label ?? "its backend"} will be replaced or removed at once.`,
          }
        );
      },
    }),
  ),
];
