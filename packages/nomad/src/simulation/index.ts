import type { Simulation } from "@keelson/utilities";
import { aclSimulations } from "./acl";
import { jobSimulations } from "./jobs";
import { volumeSimulations } from "./volumes";

/** @internal */
export const simulations: readonly Simulation[] = [...jobSimulations, ...aclSimulations, ...volumeSimulations];
