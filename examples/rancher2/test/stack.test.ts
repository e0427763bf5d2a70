import path from "node:path";
import * as rancher2 from "@keelson/rancher2";
import { run } from "@keelson/testing";
import { expect, test } from "vitest";

const project = path.join(__dirname, "..");

test("each environment gets a namespace with the app in it", async () => {
  const stack = await run(project, { config: { environments: ["qa", "live"] } });

  expect(stack.outputs.namespaces).toEqual(["shop-qa", "shop-live"]);
  expect(stack.all(rancher2.AppV2).map(({ inputs }) => inputs.namespace)).toEqual(["shop-qa", "shop-live"]);
  expect(stack.all(rancher2.User)).toEqual([]);
});

test("a password adds a deployer to the project", async () => {
  const stack = await run(project, { secretConfig: { deployerPassword: "correct-horse-battery" } });

  expect(stack.one(rancher2.ProjectRoleTemplateBinding).inputs).toMatchObject({
    projectId: stack.one(rancher2.Project).id,
    userId: stack.one(rancher2.User).id,
  });
});
