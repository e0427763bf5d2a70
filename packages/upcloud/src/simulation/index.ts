import type { Simulation } from "@keelson/utilities";
import { databases } from "./databases";
import { kubernetes } from "./kubernetes";
import { loadBalancers } from "./load-balancers";
import { lookups } from "./lookups";
import { networks } from "./networks";
import { objectStorage } from "./object-storage";
import { servers } from "./servers";
import { storage } from "./storage";

/** @internal */
export const simulations: readonly Simulation[] = [
  ...servers,
  ...storage,
  ...networks,
  ...loadBalancers,
  ...databases,
  ...kubernetes,
  ...objectStorage,
  ...lookups,
];
