import type { Simulation } from "@keelson/utilities";
import { access } from "./access";
import { auth } from "./auth";
import { clusters } from "./clusters";
import { kubernetes } from "./kubernetes";
import { machines } from "./machines";
import { server } from "./server";

/** @internal */
export const simulations: readonly Simulation[] = [
  ...server,
  ...clusters,
  ...machines,
  ...access,
  ...auth,
  ...kubernetes,
];
