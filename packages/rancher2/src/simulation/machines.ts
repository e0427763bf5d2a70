import { simulate, type Simulation } from "@keelson/utilities";
import { CloudCredential } from "../cloudCredential";
import { MachineConfigV2 } from "../machineConfigV2";

/** The driver that an input such as `amazonec2Config` or `vsphereCredentialConfig` is for. */
function driverOf(inputs: object): string {
  const driver = Object.keys(inputs).find((key) => key.endsWith("Config")) ?? "";
  return driver.replace(/(Credential)?Config$/, "").replace("vsphere", "vmwarevsphere");
}

export const machines: readonly Simulation[] = [
  simulate(CloudCredential, (credential) => (driverOf(credential) ? { driver: driverOf(credential) } : {})),
  simulate(MachineConfigV2, (config, cloud) => ({
    name: `nc-${config.generateName}-${cloud.make("name", "<chars:5>")}`,
    kind: `${driverOf(config).replace(/^./, (first) => first.toUpperCase())}Config`,
  })),
];
