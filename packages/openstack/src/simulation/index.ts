import type { Simulation } from "@keelson/utilities";
import { account } from "./account";
import { balancing } from "./balancing";
import { identity } from "./identity";
import { networks } from "./networks";
import { ports } from "./ports";
import { routing } from "./routing";
import { servers } from "./servers";
import { storage } from "./storage";

/** @internal */
export const simulations: readonly Simulation[] = [
  account,
  ...balancing,
  ...identity,
  ...networks,
  ...ports,
  ...routing,
  ...servers,
  ...storage,
];
