import { type ChangeCheck, type Check, type Comparison } from "@keelson/utilities";
import { agents } from "./agents";
import { auth } from "./auth";
import { clusterChanges } from "./changes/clusters";
import { fixedInputs } from "./changes/fixed";
import { losses } from "./changes/losses";
import { clusters } from "./clusters";
import { inputComparisons } from "./comparisons";
import { hostedClusters } from "./hosted-clusters";
import { machinePools } from "./machine-pools";
import { names } from "./names";
import { ordering } from "./ordering";
import { provisioning } from "./provisioning";
import { quotas } from "./quotas";
import { roles } from "./roles";
import { secrets } from "./secrets";
import { settings } from "./settings";

/** @internal */
export const stack: readonly Check[] = [
  ...clusters,
  ...hostedClusters,
  ...provisioning,
  ...machinePools,
  ...agents,
  ...quotas,
  ...roles,
  ...auth,
  ...secrets,
  ...settings,
  ...names,
  ...ordering,
];

/** @internal */
export const changes: readonly ChangeCheck[] = [...losses, ...fixedInputs, ...clusterChanges];

/** @internal */
export const comparisons: readonly Comparison[] = inputComparisons;
