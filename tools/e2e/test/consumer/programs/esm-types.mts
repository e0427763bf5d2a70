import { Job } from "@pulumi/nomad";
import { Keypair } from "@pulumi/openstack/compute/index.js";
import * as pulumi from "@pulumi/pulumi";
import type { Same } from "./same.js";

export const typed: [
  Same<Job["datacenters"], pulumi.Output<string[]>>,
  Same<Keypair["fingerprint"], pulumi.Output<string>>,
] = [true, true];
