import type { ChangeCheck, Check, Comparison, Descriptor } from "@keelson/utilities";
import { backends } from "./backends";
import { databaseChanges } from "./changes/databases";
import { disruptions } from "./changes/disruptions";
import { ignoredChanges } from "./changes/ignored";
import { losses } from "./changes/losses";
import { reversals } from "./changes/reversals";
import { inputComparisons } from "./comparisons";
import { databases } from "./databases";
import { disks } from "./disks";
import { firewalls } from "./firewalls";
import { frontends } from "./frontends";
import { gateways } from "./gateways";
import { interfaces } from "./interfaces";
import { kubernetes } from "./kubernetes";
import { labels } from "./labels";
import { loadBalancers } from "./load-balancers";
import { names } from "./names";
import { networks } from "./networks";
import { objectStorage } from "./object-storage";
import { readOnlyInputs } from "./read-only";
import { servers } from "./servers";
import { zones } from "./zones";

/** @internal */
export const stack: readonly Check[] = [
  ...servers,
  ...interfaces,
  ...disks,
  ...firewalls,
  ...networks,
  ...gateways,
  ...zones,
  ...kubernetes,
  ...loadBalancers,
  ...backends,
  ...frontends,
  ...databases,
  ...objectStorage,
  ...names,
  ...labels,
  ...readOnlyInputs,
];

/** @internal */
export const changes: readonly ChangeCheck[] = [
  ...losses,
  ...disruptions,
  ...reversals,
  ...databaseChanges,
  ...ignoredChanges,
];

/** @internal */
export const comparisons: readonly Comparison[] = inputComparisons;

/** The rest are written on Terraform's plugin framework, for which Pulumi's bridge never deletes first. */
const ON_THE_OLDER_SDK = ["Tag", "GatewayConnection", "GatewayConnectionTunnel", "ManagedDatabaseLogicalDatabase"];

/** @internal */
export const deletesFirst = ({ name }: Descriptor): false | undefined =>
  ON_THE_OLDER_SDK.includes(name) ? undefined : false;
