import path from "node:path";
import * as nomad from "@keelson/nomad";
import { mock, run } from "@keelson/testing";
import { expect, test } from "vitest";

const project = path.join(__dirname, "..");

test("jobs go to the team's namespace, in the datacenters that are up", async () => {
  const stack = await run(project, {
    config: { namespace: "bakery" },
    mocks: [mock(nomad.getDatacenters, { datacenters: ["helsinki"] })],
  });

  expect(stack.all(nomad.Job)).toHaveLength(2);
  for (const { inputs } of stack.all(nomad.Job)) {
    expect(inputs.jobspec).toContain('"bakery"');
    expect(inputs.jobspec).toContain('"helsinki"');
  }
});

test("the session key reaches the web job through a secret variable", async () => {
  const stack = await run(project, { secretConfig: { sessionKey: "open-sesame" } });
  const variable = stack.one(nomad.Variable);

  expect(variable.inputs.items?.SESSION_KEY).toBe("open-sesame");
  expect(variable.secretInputs).toContain("items");
  expect(stack.one(nomad.Job, "web").dependencies).toContain(variable);
});
