const assert = require("node:assert/strict");
const nomad = require("@pulumi/nomad");
const openstack = require("@pulumi/openstack");

assert.equal(require("@pulumi/nomad/job").Job, nomad.Job);
assert.equal(require("@pulumi/nomad/package.json").pulumi.name, "nomad");
assert.equal(require("@pulumi/openstack/compute"), openstack.compute);
assert.equal(require("@pulumi/openstack/compute/keypair").Keypair, openstack.compute.Keypair);
assert.equal(require("@pulumi/openstack/config"), openstack.config);
assert.equal(require("@pulumi/openstack/config/vars").region, "north");
assert.ok(require("@pulumi/openstack/types").input);
assert.ok(require("@pulumi/openstack/types/input"));

new openstack.compute.Keypair("key", { name: "deploy", region: openstack.config.region });
