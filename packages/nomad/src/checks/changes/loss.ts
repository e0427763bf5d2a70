import { lossCheck } from "@keelson/utilities";
import { AclAuthMethod } from "../../aclAuthMethod";
import { AclToken } from "../../aclToken";
import { CsiVolume } from "../../csiVolume";
import { CsiVolumeRegistration } from "../../csiVolumeRegistration";
import { DynamicHostVolume } from "../../dynamicHostVolume";
import { DynamicHostVolumeRegistration } from "../../dynamicHostVolumeRegistration";
import { ExternalVolume } from "../../externalVolume";
import { Job } from "../../job";
import { Namespace } from "../../namespace";
import { Variable } from "../../variable";
import { Volume } from "../../volume";

const source = "hashicorp/terraform-provider-nomad, nomad/resource_*.go, each resource's Delete";
const DATA = { rule: "nomad/data-loss", summary: "No volume or variable is deleted or replaced unawares.", source };
const SERVICE = {
  rule: "nomad/service-loss",
  summary: "No job, namespace, token, auth method or volume registration is deleted or replaced unawares.",
  source,
};

const CLAIMS = "the volume to the jobs that claim it, though its data stays";

export const lossChecks = [
  ...[CsiVolume, ExternalVolume, DynamicHostVolume].map((of) => lossCheck(DATA, of, "its data")),
  lossCheck(DATA, Variable, "the items at its path, for every job that reads them"),
  lossCheck(SERVICE, Job, ({ inputs }) => inputs.deregisterOnDestroy !== false && "its running allocations"),
  lossCheck(SERVICE, Namespace, ({ inputs }) => inputs.name !== "default" && "the namespace to all that uses it"),
  lossCheck(SERVICE, AclToken, "access for whoever holds its secret"),
  lossCheck(SERVICE, AclAuthMethod, "the logins through it"),
  ...[CsiVolumeRegistration, Volume].map((of) =>
    lossCheck(SERVICE, of, ({ inputs }) => inputs.deregisterOnDestroy !== false && CLAIMS),
  ),
  lossCheck(SERVICE, DynamicHostVolumeRegistration, CLAIMS),
];
