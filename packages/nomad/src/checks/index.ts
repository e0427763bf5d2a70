import type { Checks } from "@keelson/utilities";
import { aclRuleChecks } from "./acl-rules";
import { jobChangeChecks } from "./changes/jobs";
import { lossChecks } from "./changes/loss";
import { refusalChecks } from "./changes/refusals";
import { clusterChecks } from "./cluster";
import { inputComparisons } from "./comparisons";
import { durationChecks } from "./durations";
import { amountChecks } from "./job/amounts";
import { connectChecks } from "./job/connect";
import { fileChecks } from "./job/files";
import { nameChecks } from "./job/names";
import { newerChecks } from "./job/newer";
import { placementChecks } from "./job/placement";
import { referenceChecks } from "./job/references";
import { rolloutChecks } from "./job/rollout";
import { serviceChecks } from "./job/services";
import { syntaxChecks } from "./job/syntax";
import { typeChecks } from "./job/types";
import { claimChecks } from "./job/volumes";
import { wordChecks } from "./job/words";
import { loginChecks } from "./logins";
import { orderChecks } from "./order";
import { uniqueChecks } from "./unique";
import { variableChecks } from "./variables";
import { volumeChecks } from "./volumes";

/** @internal */
export const stack: Checks["stack"] = [
  ...syntaxChecks,
  ...nameChecks,
  ...wordChecks,
  ...typeChecks,
  ...referenceChecks,
  ...amountChecks,
  ...rolloutChecks,
  ...placementChecks,
  ...fileChecks,
  ...claimChecks,
  ...serviceChecks,
  ...connectChecks,
  ...newerChecks,
  ...uniqueChecks,
  ...orderChecks,
  ...clusterChecks,
  ...durationChecks,
  ...loginChecks,
  ...aclRuleChecks,
  ...variableChecks,
  ...volumeChecks,
];

/** @internal */
export const changes: Checks["changes"] = [...lossChecks, ...refusalChecks, ...jobChangeChecks];

/** @internal */
export const comparisons: Checks["comparisons"] = [...inputComparisons];
