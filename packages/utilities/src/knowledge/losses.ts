import { changeCheck, type ChangeCheck, type CheckInfo } from "./checks";
import type { NodeOf } from "./graph";
import type { ResourceClass } from "./plain";

/** Warns that deleting or replacing a resource loses something. `lost` names it, as in "its data", or gives false. */
export function lossCheck<Class extends ResourceClass>(
  info: Pick<CheckInfo, "rule" | "summary" | "source">,
  of: Class,
  lost: string | ((node: NodeOf<Class>) => string | false),
): ChangeCheck {
  return changeCheck({
    ...info,
    of,
    severity: "warning",
    fix: "If that is not meant, undo the change or add an alias. The protect option stops it from happening.",
    find({ op, before }) {
      const what = op !== "update" && (typeof lost === "string" ? lost : lost(before));
      return what && { message: `It will be ${op === "delete" ? "deleted" : "replaced"}, which loses ${what}.` };
    },
  });
}
