import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { Job } from "@pulumi/nomad";
import { Job as JobByFile } from "@pulumi/nomad/job.js";
import manifest from "@pulumi/nomad/package.json" with { type: "json" };
import * as openstack from "@pulumi/openstack";
import { Keypair } from "@pulumi/openstack/compute/index.js";
import { region } from "@pulumi/openstack/config/index.js";

assert.equal(Job.name, "Job");
assert.equal(JobByFile, Job);
assert.equal(createRequire(import.meta.url)("@pulumi/nomad").Job, Job);
assert.equal(openstack.compute.Keypair, Keypair);
assert.equal(manifest.pulumi.name, "nomad");

new Keypair("key", { name: "deploy", region });
