/** What is deployed already, whether it comes from an export or from an earlier run. */
import type { Descriptor } from "@keelson/utilities";
import type { ResourceRecord } from "../engine/records";
import { parseUrn, type Urn } from "../engine/urn";
import type { Values } from "../engine/wire";
import type { Subject } from "../review/subjects";

/** Values are in their wire form. One that is encrypted is a secret around an unknown. */
export interface Deployed extends Subject {
  readonly descriptor?: Descriptor;
  readonly checked: Values;
  readonly propertyDependencies: NonNullable<Subject["propertyDependencies"]>;
  readonly options: Partial<ResourceRecord["options"]>;
  readonly version?: string;
  /** What an earlier deployment left undone, or what `pulumi state taint` asked for. */
  readonly pending?: "update" | "replace" | "create" | "delete";
}

export interface State {
  /** For messages. */
  readonly source: string;
  /** Absent for a stack that was never deployed. */
  readonly project?: string;
  readonly stack?: string;
  /** Each comes after those that it depends on. Without the stack itself and the default providers. */
  readonly resources: readonly Deployed[];
}

export function stateOfRun(records: readonly ResourceRecord[]): State {
  const { project, stack }: Partial<Urn> = records[0] ? parseUrn(records[0].urn) : {};
  const resources = records.map((record): Deployed => ({ ...record, checked: record.checked ?? record.inputs }));
  return { source: "The earlier run", project, stack, resources };
}
