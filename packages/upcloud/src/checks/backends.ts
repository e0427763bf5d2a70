/** Backends, their members, and what refers to them by name. */
import { check, type Check, each, type Graph, type Node, type NodeOf, type ResourceClass } from "@keelson/utilities";
import { Loadbalancer } from "../loadbalancer";
import { LoadbalancerBackend } from "../loadbalancerBackend";
import { LoadbalancerDynamicBackendMember } from "../loadbalancerDynamicBackendMember";
import { LoadbalancerFrontend } from "../loadbalancerFrontend";
import { LoadbalancerFrontendRule } from "../loadbalancerFrontendRule";
import { LoadbalancerResolver } from "../loadbalancerResolver";
import { LoadbalancerStaticBackendMember } from "../loadbalancerStaticBackendMember";
import { plugin } from "./sources";

interface Reference {
  readonly path: string;
  readonly loadbalancer: string | undefined;
  readonly name: string | undefined;
}

type Named = typeof LoadbalancerBackend | typeof LoadbalancerResolver;

const keyOf = ({ inputs }: NodeOf<Named>): string => `${inputs.loadbalancer}/${inputs.name}`;

/** A name is a weaker tie than an id: it can be misspelt, and as plain text it orders nothing. */
function byName<Class extends ResourceClass>(
  of: Class,
  Target: Named,
  references: (node: NodeOf<Class>, graph: Graph) => Reference[],
): Check[] {
  const noun = Target === LoadbalancerBackend ? "backend" : "resolver";
  const fix = `Pass the name output of a ${noun} of the same load balancer.`;
  const source = plugin("loadbalancer/frontend.go: defaultBackendNameDescription");
  const targetOf = ({ loadbalancer, name }: Reference, graph: Graph): Node<unknown> | undefined =>
    graph.allHaving(Target, keyOf, `${loadbalancer}/${name}`)[0];
  return [
    check({
      rule: "upcloud/unknown-name",
      severity: "error",
      summary: "A backend or resolver that is referred to by name exists in the same load balancer.",
      fix,
      source,
      of,
      find: (node, graph) =>
        each(graph, references(node, graph), (reference) => {
          const { path, name } = reference;
          const balancer = graph.find(Loadbalancer, reference.loadbalancer);
          if (!name || !balancer || targetOf(reference, graph)) return undefined;
          // A made-up name may come from a lookup, unless it is that of a resource of the stack.
          const isCertain = !node.isGuess(name) || graph.having(Target, nameOf, name).length > 0;
          return isCertain && { path, message: `${balancer.label} has no ${noun} named ${node.show(path)}.` };
        }),
    }),
    check({
      rule: "upcloud/name-without-dependency",
      severity: "warning",
      summary: "What refers to a backend or resolver by name waits for it.",
      fix,
      source,
      of,
      find: (node, graph) =>
        each(graph, references(node, graph), (reference) => {
          const target = targetOf(reference, graph);
          return (
            target &&
            !node.waitsFor(target) && { path: reference.path, message: `Nothing makes it wait for ${target.label}.` }
          );
        }),
    }),
  ];
}

function nameOf({ inputs }: NodeOf<Named>): string | undefined {
  return inputs.name;
}

export const backends: readonly Check[] = [
  ...byName(LoadbalancerBackend, LoadbalancerResolver, ({ inputs }) => [
    { path: "resolverName", loadbalancer: inputs.loadbalancer, name: inputs.resolverName },
  ]),
  ...byName(LoadbalancerFrontend, LoadbalancerBackend, ({ inputs }) => [
    { path: "defaultBackendName", loadbalancer: inputs.loadbalancer, name: inputs.defaultBackendName },
  ]),
  ...byName(LoadbalancerFrontendRule, LoadbalancerBackend, ({ inputs }, graph) => {
    const loadbalancer = graph.find(LoadbalancerFrontend, inputs.frontend)?.inputs.loadbalancer;
    const lists = {
      "actions.useBackends": inputs.actions?.useBackends,
      "matchers.numMembersUps": inputs.matchers?.numMembersUps,
    };
    return Object.entries(lists).flatMap(([list, items = []]) =>
      items.map(({ backendName }, at) => ({ path: `${list}[${at}].backendName`, loadbalancer, name: backendName })),
    );
  }),
  check({
    rule: "upcloud/http2-without-tls",
    severity: "warning",
    summary: "A backend that speaks HTTP/2 to its members uses TLS.",
    fix: "Set properties.tlsEnabled, or turn http2Enabled off.",
    source: plugin("loadbalancer/backend.go: http2_enabled"),
    of: LoadbalancerBackend,
    find: ({ inputs: { properties } }) =>
      properties?.http2Enabled &&
      !properties.tlsEnabled && {
        path: "properties.http2Enabled",
        message: "HTTP/2 is negotiated through TLS, which is off.",
      },
  }),
  check({
    rule: "upcloud/member-without-address",
    severity: "warning",
    summary: "A static member has an address and a port.",
    fix: "Set ip and port.",
    source: plugin("loadbalancer/backend_member.go: backendMemberSchema"),
    of: LoadbalancerStaticBackendMember,
    find: (member, graph) =>
      each(
        graph,
        ["ip", "port"],
        (path) => !member.has(path) && { path, message: `Without ${path}, a static member cannot be reached.` },
      ),
  }),
  check({
    rule: "upcloud/member-without-resolver",
    severity: "warning",
    summary: "The backend of a dynamic member has a resolver.",
    fix: "Set the backend's resolverName.",
    source: plugin("loadbalancer/backend.go: resolver_name"),
    of: LoadbalancerDynamicBackendMember,
    find({ inputs }, graph) {
      const backend = graph.find(LoadbalancerBackend, inputs.backend);
      return (
        backend &&
        !backend.has("resolverName") && {
          path: "backend",
          message: `${backend.label} has no resolver to look the member up with.`,
        }
      );
    },
  }),
];
