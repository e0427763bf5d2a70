import assert from "node:assert/strict";
import { test } from "node:test";
import { run } from "@keelson/testing";
import { Job } from "@pulumi/nomad";
import { jobspec } from "@pulumi/nomad/jobspec.js";

test("the testing package knows the resources of a provider package", async () => {
  const groups = [{ name: "web", tasks: [{ name: "app", driver: "docker", config: { image: "nginx" } }] }];
  const stack = await run(() => new Job("web", jobspec({ id: "web", groups })));
  assert.equal(stack.one(Job).outputs.status, "running");
});
