/** Changes that leave a load balancer with nothing to send to. */
import { type ChangeCheck, changeCheck, type KeyOf, type Node, type NodeOf, type Plan } from "@keelson/utilities";
import { Instance } from "../../compute/instance";
import { Member } from "../../loadbalancer/member";
import { Members } from "../../loadbalancer/members";
import { byServerPort } from "./keys";
import { rebuiltBy } from "./losses";

type Server = NodeOf<typeof Instance>;

const byPool: KeyOf<typeof Member> = ({ inputs }) => inputs.poolId;

/** The servers whose own address, or whose port's, an input holds. */
function serversOf(member: Node<unknown>, input: string, { before }: Plan): Server[] {
  return member
    .sources(input)
    .flatMap(({ id }) => before.find(Instance, id) ?? before.having(Instance, byServerPort, id));
}

function goesDown(node: Node<unknown>, plan: Plan): boolean {
  const isResized = plan.changed(node).some((input) => input.startsWith("flavor"));
  return ["replace", "delete"].includes(plan.opOf(node)) || isResized || rebuiltBy(node, plan) !== undefined;
}

/** For each pool that stays and loses every member at once, the resource at which that is reported. */
function culprits(plan: Plan): Set<Node<unknown>> {
  const { before, after } = plan;
  const ofPools = [...new Set(before.all(Member).map(({ inputs }) => inputs.poolId))].map((pool) => {
    const members = before.having(Member, byPool, pool);
    const causes = members.map((member) =>
      [...serversOf(member, "address", plan), member].find((node) => goesDown(node, plan)),
    );
    const stays =
      after.having(Member, byPool, pool).length > 0 || members.some((member) => plan.opOf(member) === "replace");
    return stays && causes.every(Boolean) ? causes[0] : undefined;
  });
  const ofBatches = before.all(Members).map((batch) => {
    const servers = plan.opOf(batch) === "delete" ? [] : serversOf(batch, "members", plan);
    const areAll = servers.length >= (batch.inputs.members?.length ?? 0);
    return areAll && servers.every((server) => goesDown(server, plan)) ? servers[0] : undefined;
  });
  return new Set([...ofPools, ...ofBatches].filter((node) => node !== undefined));
}

const known = new WeakMap<Plan, Set<Node<unknown>>>();

/** @internal */
export const outageChecks: ChangeCheck[] = [Instance, Member].map((of) =>
  changeCheck({
    of,
    rule: "openstack/pool-replaced-at-once",
    severity: "warning",
    summary: "A pool keeps a working member through a change.",
    fix: "Change some of the servers in one deployment, and the rest in the next. Or let new members join only once they answer, as a ServerGroup with warmUp does.",
    source: "Pulumi's engine, which changes independent resources in parallel",
    find({ before }, plan) {
      if (!known.has(plan)) known.set(plan, culprits(plan));
      const message =
        "Every member of its load balancer's pool is replaced or restarted at once, so none may be ready to answer.";
      return known.get(plan)?.has(before) && { message };
    },
  }),
);
