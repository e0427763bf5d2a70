const assert = require("node:assert/strict");

// The copy that loads first is the one that Pulumi's registry meets first.
const names = process.env.FIRST === "official" ? ["official", "ours"] : ["ours", "official"];
const load = { official: () => require("official-rancher2"), ours: () => require("@pulumi/rancher2") };
const { official, ours } = Object.fromEntries(names.map((name) => [name, load[name]()]));

const project = new official.Project("project", { clusterId: "local" }, { provider: new ours.Provider("ours") });
const space = new ours.Namespace("space", { projectId: project.id }, { provider: new official.Provider("official") });

assert.notEqual(official.Project, ours.Project);
assert.ok(ours.Project.isInstance(project));
assert.ok(official.Namespace.isInstance(space));
