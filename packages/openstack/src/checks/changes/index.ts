import type { ChangeCheck, Comparison } from "@keelson/utilities";
import { equivalents } from "./equivalents";
import { inUseChecks } from "./in-use";
import { lossChecks } from "./losses";
import { outageChecks } from "./outages";
import { updateChecks } from "./updates";

/** @internal */
export const changes: ChangeCheck[] = [...updateChecks, ...inUseChecks, ...lossChecks, ...outageChecks];
/** @internal */
export const comparisons: Comparison[] = equivalents;
