// Runs the project's program, importing each resource that ids.json lists in place of creating it.
const pulumi = require("@pulumi/pulumi");
const ids = require("./ids.json");

pulumi.runtime.registerStackTransformation(({ type, name, props, opts }) => ({
  props,
  opts: { ...opts, import: ids[`${type} ${name}`] },
}));

module.exports = require("./index.ts");
