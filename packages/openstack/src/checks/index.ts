import type { Check } from "@keelson/utilities";
import { advice } from "./advice";
import { disks } from "./compute/disks";
import { servers } from "./compute/servers";
import { volumes } from "./compute/volumes";
import { dns } from "./dns";
import { listeners } from "./loadbalancer/listeners";
import { policies } from "./loadbalancer/policies";
import { pools } from "./loadbalancer/pools";
import { fixedAddresses } from "./network/fixed-addresses";
import { floatingIps } from "./network/floating-ips";
import { portSecurity } from "./network/port-security";
import { ports } from "./network/ports";
import { qosPolicies } from "./network/qos";
import { routers } from "./network/routers";
import { routes } from "./network/routes";
import { securityRules } from "./network/security-rules";
import { segments } from "./network/segments";
import { subnetPools } from "./network/subnet-pools";
import { subnets } from "./network/subnets";
import { secrets } from "./secrets";
import { sharing } from "./sharing";
import { storedValues } from "./stored-values";
import { uniqueNames } from "./unique-names";

/** @internal */
export { changes, comparisons } from "./changes";

/** @internal */
export const stack: readonly Check[] = [
  subnets,
  subnetPools,
  segments,
  fixedAddresses,
  ports,
  portSecurity,
  securityRules,
  routers,
  routes,
  floatingIps,
  qosPolicies,
  servers,
  disks,
  volumes,
  listeners,
  pools,
  policies,
  dns,
  secrets,
  sharing,
  uniqueNames,
  storedValues,
  advice,
].flat();
