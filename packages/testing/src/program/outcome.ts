import type { EngineSettings } from "../engine/engine";
import type { CallRecord, ResourceRecord } from "../engine/records";
import type { Packages } from "../packages/packages";
import type { Config } from "../project/config";
import type { Secrets } from "../secrets/secrets";
import type { Inventor } from "../values/invented";

/** All that one run of a program left behind, before it is judged. Nothing in it has had its secrets taken out. */
export interface Outcome {
  readonly settings: EngineSettings;
  readonly config: Config;
  readonly packages: Packages;
  readonly inventor: Inventor;
  /** In the order of their declaration, with the root. */
  readonly resources: ResourceRecord[];
  readonly calls: CallRecord[];
  readonly secrets: Secrets;
  /** What a folder's program printed. */
  readonly log: string;
  /** What the program threw first, or why it was stopped. */
  readonly failure?: { readonly error: unknown };
}
