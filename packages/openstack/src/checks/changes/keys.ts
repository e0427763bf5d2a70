/** What refers to what, for the checks of changes. */
import type { KeyOf } from "@keelson/utilities";
import type { Instance } from "../../compute/instance";
import type { RouterInterface } from "../../networking/routerInterface";

/** @internal */
export const byInterfaceSubnet: KeyOf<typeof RouterInterface> = ({ inputs }) => inputs.subnetId;
/** @internal */
export const byServerPort: KeyOf<typeof Instance> = ({ inputs }) => inputs.networks?.map(({ port }) => port);
