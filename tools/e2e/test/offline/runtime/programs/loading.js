const path = require("node:path");
const { runtime } = require("@pulumi/pulumi");

require("@keelson/nomad/job");
const folder = path.dirname(require.resolve("@keelson/openstack"));
require("@keelson/openstack");

const loadedByRoot = Object.keys(require.cache)
  .filter((file) => file.startsWith(folder))
  .map((file) => path.relative(folder, file));
const modules = [
  runtime.getResourceModule("nomad", "index/job"),
  runtime.getResourceModule("openstack", "compute/instance"),
];
console.log(JSON.stringify({ loadedByRoot, registered: modules.map(Boolean) }));
