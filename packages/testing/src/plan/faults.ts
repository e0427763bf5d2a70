/** What will fail, or be lost, when a plan is carried out. */
import { descriptorOf, type Node, type Plan } from "@keelson/utilities";
import type { ResourceRecord } from "../engine/records";
import { checksFor, faultsOf, stackFaults } from "../review/checks";
import type { Fault } from "../review/finding";
import { StackGraph } from "../review/graph";
import type { ResourceNode } from "../review/node";
import { labelOf, type Subject } from "../review/subjects";
import { asChosen, asDeclared, type Means } from "./compare";
import { type Decision, type Declared, destroys, inputsOf, knownOf } from "./decision";
import { aliasFor, renamesOf } from "./renames";
import type { Deployed } from "./state";

export interface Planned extends Means {
  readonly decisions: readonly Decision[];
  readonly rivals: readonly Declared[];
  readonly records: readonly ResourceRecord[];
  readonly cameFromLookup: (text: string) => boolean;
}

/** `after` and `found` are the graph and the faults of the new stack alone. */
export function planFaults(planned: Planned, after: StackGraph, found: readonly Fault[]): Fault[] {
  const records = new Map(planned.records.map((record) => [record.urn, record]));
  const subjectOf = ({ next, old }: Pick<Decision, "next" | "old">): Subject =>
    (records.get(next?.urn ?? "") ?? old) as Subject;
  const renames = renamesOf(planned.decisions);
  const ofEngine = planned.decisions.flatMap((decision) =>
    engineProblems(decision, renames, planned).map((problem) => ({ about: subjectOf(decision), ...problem })),
  );
  const ofRivals = planned.rivals.map((next): Fault => ({ about: subjectOf({ next }), ...RIVAL }));
  return [...ofEngine, ...ofRivals, ...clashes(planned, renames, found), ...changeFaults(planned, after, subjectOf)];
}

type Problem = Omit<Fault, "about">;

const RIVAL: Problem = {
  rule: "change/alias",
  severity: "error",
  message: "Another resource claims the same deployed one, by its name or by an alias.",
  fix: "Remove the alias from one of them.",
};

function engineProblems(decision: Decision, renames: ReadonlyMap<string, Deployed>, planned: Planned): Problem[] {
  const { op, old, next, isDragged, causes } = decision;
  const problems: Problem[] = [];
  const isProtected = old?.options.protect && old.pending !== "delete";
  if (isProtected && op === "delete") {
    const message = "Is protected, but the program no longer declares it.";
    const fix = "If it was renamed, add an alias. To delete it, first deploy it with protect: false.";
    problems.push({ rule: "change/protected", severity: "error", message, fix });
  } else if (isProtected && op === "replace" && (isDragged || next?.options.protect)) {
    const inputs = inputsOf(decision.differences.filter(({ effect }) => effect === "replace"));
    const message = `Is protected, but would be replaced because of ${[...inputs, ...causes].join(", ")}.`;
    const fix = "Undo the change, add it to ignoreChanges, or first deploy the resource with protect: false.";
    problems.push({ rule: "change/protected", severity: "error", path: inputs[0], message, fix });
  }
  if (op === "replace" && next?.options.importId !== undefined && !causes.includes("import") && !decision.isTentative) {
    const message = "Would be replaced, which Pulumi refuses while it has the import option.";
    problems.push({ rule: "change/import", severity: "error", message, fix: "Remove the import option." });
  }
  const former = next && renames.get(next.urn);
  // A child takes its parent's alias.
  if (next && former && !renames.has(next.parent ?? "")) {
    const message = `Looks like ${labelOf(former)} under a new name. That one would be deleted, and this one created.`;
    problems.push({
      rule: "change/rename",
      severity: "warning",
      message,
      fix: `To keep it, add ${aliasFor(former, next)}.`,
    });
  }
  if (op === "create" && next && planned.cameFromLookup(next.name)) {
    const message = "Its name comes from a made-up lookup, so it may be one of the resources that seem to be deleted.";
    problems.push({
      rule: "change/lookup",
      severity: "warning",
      message,
      fix: "Mock the lookup with its real result.",
    });
  }
  return problems;
}

/** Pulumi deletes last, so for a while each new resource exists beside all those that are on their way out. */
function clashes(planned: Planned, renames: ReadonlyMap<string, Deployed>, found: readonly Fault[]): Fault[] {
  const { decisions, records, packages, evidence } = planned;
  const lingers = (decision: Decision): boolean =>
    (decision.op === "delete" || decision.op === "replace") &&
    !decision.isTentative &&
    (!destroys(decision) ? decision.old?.pending !== "create" : !decision.deletesFirst);
  const leaving = decisions.filter(lingers).flatMap(({ old }) => (old ? asDeclared(old) : []));
  if (leaving.length === 0) return [];

  const byUrn = new Map(
    decisions.flatMap((decision) => (decision.next ? [[decision.next.urn, decision] as const] : [])),
  );
  const arriving = new Set<Subject>(
    records.filter(({ urn, options }) => {
      const { op = "same", isTentative } = byUrn.get(urn) ?? {};
      return op !== "same" && !isTentative && options.importId === undefined;
    }),
  );
  const known = new Set(found.map(({ about, rule }) => `${(about as Subject).urn} ${rule}`));
  const graph = new StackGraph(
    [...leaving, ...records],
    evidence,
    found.filter(({ rule }) => !rule.includes("/")),
  );
  return stackFaults(graph, packages, ({ clash }, { subject }) => Boolean(clash) && arriving.has(subject))
    .filter(({ about, rule }) => !known.has(`${(about as Subject).urn} ${rule}`))
    .map((fault) => {
      const decision = byUrn.get((fault.about as Subject).urn) as Decision;
      const message = `${fault.message} That is the deployed one, which is still there at this point.`;
      return { ...fault, message, fix: clashFix(decision, renames) };
    });
}

function clashFix({ op, old, next, deletesFirst }: Decision, renames: ReadonlyMap<string, Deployed>): string {
  const former = next && renames.get(next.urn);
  if (next && former) return `If it is the same resource, add ${aliasFor(former, next)}.`;
  if (op === "replace" && old?.options.retainOnDelete)
    return "The old one is retained. First deploy it without retainOnDelete.";
  if (op === "replace" && !deletesFirst) return "Add deleteBeforeReplace: true to its options.";
  return "Remove the old one in one deployment, and make this change in the next.";
}

function changeFaults(planned: Planned, after: StackGraph, subjectOf: (decision: Decision) => Subject): Fault[] {
  const { decisions, packages, evidence } = planned;
  const changes = decisions.filter((decision) =>
    decision.op === "update" ? !decision.isTentative : destroys(decision),
  );
  if (changes.length === 0) return [];

  const bySubject = new Map<Subject, Decision>();
  for (const decision of decisions) {
    if (decision.old) bySubject.set(asChosen(decision.old), decision);
  }
  const before = new StackGraph([...bySubject.keys()], evidence);
  for (const decision of decisions) if (decision.next) bySubject.set(subjectOf(decision), decision);
  const decisionOf = (node: unknown): Decision | undefined => bySubject.get((node as ResourceNode).subject);
  const nodesOf = (graph: StackGraph): Map<Decision | undefined, ResourceNode> =>
    new Map(graph.nodes.map((node) => [decisionOf(node), node]));
  const [olds, news] = [nodesOf(before), nodesOf(after)];
  const plan: Plan = {
    before,
    after,
    opOf: (node) => (decisionOf(node)?.isTentative ? "same" : (decisionOf(node)?.op ?? "same")),
    changed: (node) => (plan.opOf(node) === "same" ? [] : inputsOf(knownOf(decisionOf(node)?.differences ?? []))),
    successor: <Inputs>(node: Node<Inputs>) => news.get(decisionOf(node)) as Node<Inputs> | undefined,
    deletesFirst: (node) => Boolean(decisionOf(node)?.deletesFirst),
  };

  const checks = checksFor(packages, before).flatMap((each) => each.changes);
  return changes.flatMap((decision) => {
    const node = olds.get(decision);
    if (!node) return [];
    const op = decision.op as "update" | "replace" | "delete";
    const change = { op, before: node, after: news.get(decision), changed: plan.changed(node) };
    return checks
      .filter(({ of }) => descriptorOf(of)?.token === node.descriptor.token)
      .flatMap((check) => faultsOf(check, subjectOf(decision), () => check.find(change, plan)));
  });
}
