const { writeFileSync } = require("node:fs");
const nomad = require("@pulumi/nomad");
const { compute, config } = require("@pulumi/openstack");
const jobModule = require("@pulumi/nomad/job");
const pulumi = require("@pulumi/pulumi");

const { Keypair } = compute;
const key = new Keypair("key", { name: "deploy" });

const handler = () => ({
  root: nomad.Namespace.name,
  namespace: compute.Instance.name,
  file: jobModule.Job.name,
  config: "region" in config,
  output: key.name.get(),
  class: typeof Keypair,
});

module.exports = pulumi.runtime.serializeFunction(handler).then(({ text }) => writeFileSync("serialized.cjs", text));
