/** Runs the checks that the provider packages bring. */
import type { Check, CheckInfo, Checks, Problem, Problems } from "@keelson/utilities";
import type { Packages } from "../packages/packages";
import type { Fault } from "./finding";
import type { StackGraph } from "./graph";
import { NOT_KNOWN, type ResourceNode } from "./node";
import type { Subject } from "./subjects";

/** Only the packages that have a resource in one of the graphs are asked, since loading checks takes time. */
export function checksFor(packages: Packages, ...graphs: StackGraph[]): Checks[] {
  const plugins = new Set(graphs.flatMap(({ nodes }) => nodes.map(({ descriptor }) => descriptor.plugin.name)));
  return [...plugins].flatMap((plugin) => packages.named(plugin)?.checks ?? []);
}

export function stackFaults(
  graph: StackGraph,
  packages: Packages,
  applies: (check: Check, node: ResourceNode) => boolean = () => true,
): Fault[] {
  return checksFor(packages, graph)
    .flatMap(({ stack }) => stack)
    .flatMap((check) =>
      graph
        .ofClass(check.of)
        .flatMap((node) =>
          !node.isImported && applies(check, node) ? faultsOf(check, node.subject, () => check.find(node, graph)) : [],
        ),
    );
}

export function faultsOf({ rule, severity, fix }: CheckInfo, about: Subject, find: () => Problems): Fault[] {
  try {
    return flat(find()).map((problem) => ({ about, rule, severity, ...problem, fix: problem.fix ?? fix }));
  } catch (error) {
    if (error === NOT_KNOWN) return [];
    // A fault of ours must not stop a deployment. Its message is left out, as it may quote a secret.
    const message = `The rule ${rule} could not be applied to these inputs (${(error as Error).name}).`;
    return [{ about, rule: "check-failed", severity: "warning", message, fix: "Please report this to Keelson." }];
  }
}

function flat(problems: Problems): Problem[] {
  if (!problems) return [];
  return Array.isArray(problems) ? (problems as Problems[]).flatMap(flat) : [problems as Problem];
}
