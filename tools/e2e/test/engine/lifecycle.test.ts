import { beforeAll, describe, expect, test } from "vitest";
import { Deployment, type Result, SECRET_MARK } from "@keelson/harness";
import {
  backendText,
  changesOf,
  declaring,
  decryptedState,
  deployment,
  descriptorFor,
  example,
  program,
  secretsShownIn,
} from "./support";

const EXAMPLES = [
  {
    name: "openstack",
    resources: 23,
    update: { key: "volumeSize", value: "20", changes: ["update Volume web-1", "update Volume web-2"] },
    replacement: { key: "externalNetwork", value: "other", replaces: ["FloatingIp web"] },
    drift: { type: "openstack:loadbalancer/monitor:Monitor", property: "urlPath", change: "update Monitor web" },
  },
  {
    name: "upcloud",
    resources: 15,
    secretConfig: "databasePassword",
    update: { key: "serverPlan", value: "2xCPU-4GB", changes: ["update Server web-1", "update Server web-2"] },
    replacement: { key: "databaseName", value: "store", replaces: ["ManagedDatabaseLogicalDatabase shop"] },
    drift: { type: "upcloud:index/serverGroup:ServerGroup", property: "title", change: "update ServerGroup web" },
  },
  {
    name: "nomad",
    resources: 8,
    secretConfig: "sessionKey",
    update: { key: "webCount", value: "3", changes: ["update Job web"] },
    replacement: { key: "namespace", value: "store", replaces: ["Namespace shop", "Variable web"] },
    drift: { type: "nomad:index/namespace:Namespace", property: "description", change: "update Namespace shop" },
  },
  {
    name: "rancher2",
    resources: 12,
    secretConfig: "deployerPassword",
    update: { key: "replicas", value: "3", changes: ["update AppV2 production", "update AppV2 staging"] },
    replacement: {
      key: "team",
      value: "store",
      replaces: [
        "AppV2 production",
        "AppV2 staging",
        "ConfigMapV2 production",
        "ConfigMapV2 staging",
        "GlobalRoleBinding deployer",
        "Namespace production",
        "Namespace staging",
        "ProjectRoleTemplateBinding deployer",
        "User deployer",
      ],
    },
    drift: { type: "rancher2:index/catalogV2:CatalogV2", property: "url", change: "update CatalogV2 podinfo" },
  },
  {
    name: "platform",
    resources: 25,
    update: { key: "kubernetesVersion", value: "v1.34.1+rke2r1", changes: ["update ClusterV2 platform"] },
    replacement: { key: "databaseName", value: "store", replaces: ["ManagedDatabaseLogicalDatabase shop"] },
    drift: { type: "nomad:index/namespace:Namespace", property: "description", change: "update Namespace batch" },
  },
];

// Each example's tests are the steps of one stack's life, in order.
describe.each(EXAMPLES)("the $name example", ({ name, resources, secretConfig, update, replacement, drift }) => {
  const project = example(name);
  const config = secretConfig ? { [secretConfig]: { value: `${SECRET_MARK}config`, secret: true } } : undefined;
  let stack: Deployment;
  let printed = "";

  async function run(operation: Promise<Result>) {
    const result = await operation;
    printed += result.output;
    return result;
  }
  const managed = ({ changes }: Result) => changes.filter(({ type }) => descriptorFor(type)?.kind === "resource");
  const ids = () => Object.fromEntries(stack.cloud.list().map(({ type, name, id }) => [`${type} ${name}`, id]));
  const writes = () => stack.cloud.calls().filter(({ method }) => method !== "read" && method !== "invoke");

  beforeAll(async () => {
    stack = await Deployment.create({ project, config });
    return () => stack.dispose();
  });

  test("compiles and previews without touching the cloud", async () => {
    const checked = await deployment({ project, config, typeCheck: true });
    const preview = await run(checked.preview());
    expect(managed(preview).map(({ op }) => op)).toEqual(Array(resources).fill("create"));
    expect(checked.cloud.list()).toEqual([]);
  });

  test("deploys", async () => {
    expect(managed(await run(stack.up())).map(({ op }) => op)).toEqual(Array(resources).fill("create"));
    expect(stack.cloud.list()).toHaveLength(resources);
  });

  test("changes nothing on a second up", async () => {
    expect((await run(stack.up())).changes).toEqual([]);
    expect(writes()).toHaveLength(resources);
  });

  test("imports every resource into another stack", async () => {
    const files = {
      "package.json": '{"main":"import.js"}',
      "import.js": program("import.js"),
      "ids.json": JSON.stringify(ids()),
    };
    const importer = await deployment({ project, config, files, cloud: stack.cloud });
    expect(managed(await importer.up()).map(({ op }) => op)).toEqual(Array(resources).fill("import"));
    expect(importer.state().map(({ id }) => id)).toEqual(expect.arrayContaining(Object.values(ids())));
    expect(writes()).toHaveLength(resources);
  });

  test("reads every resource with get", async () => {
    const existing = stack.cloud.list().map((resource) => ({ ...resource, descriptor: descriptorFor(resource.type) }));
    const files = declaring(existing.map(({ descriptor, name, id }) => ({ descriptor, name, id })));
    const reader = await deployment({ files, cloud: stack.cloud });
    expect(managed(await reader.up()).map(({ op }) => op)).toEqual(Array(resources).fill("read"));
    const outputs = await reader.outputs();
    for (const { descriptor, name, id, inputs } of existing) {
      expect(outputs[`${descriptor.name} ${name}`]?.value).toMatchObject({ ...inputs, id });
    }
    expect(writes()).toHaveLength(resources);
  });

  test("updates in place", async () => {
    const before = ids();
    await stack.configure({ [update.key]: { value: update.value } });
    expect(changesOf(await run(stack.up()))).toEqual(update.changes);
    expect(ids()).toEqual(before);
  });

  test("replaces", async () => {
    const before = ids();
    await stack.configure({ [replacement.key]: { value: replacement.value } });
    const replaced = changesOf(await run(stack.up())).filter((change) => change.startsWith("replace "));
    expect(replaced).toEqual(replacement.replaces.map((resource) => `replace ${resource}`));
    expect(stack.cloud.list()).toHaveLength(resources);
    expect(Object.entries(ids()).filter(([key, id]) => before[key] !== id)).toHaveLength(replaced.length);
  });

  test("finds drift on refresh, and undoes it on the next up", async () => {
    const original = stack.cloud.list().find(({ type }) => type === drift.type)!;
    stack.cloud.save({ ...original, inputs: { ...original.inputs, [drift.property]: "drifted" } });
    expect(changesOf(await run(stack.refresh()))).toEqual([drift.change]);
    expect(stack.state().find(({ id }) => id === original.id)?.outputs?.[drift.property]).toBe("drifted");
    expect(changesOf(await run(stack.up()))).toEqual([drift.change]);
    expect(stack.cloud.find(original.id)).toEqual(original);
  });

  test("holds secrets in its state", async () => {
    expect(secretsShownIn(await decryptedState(stack))).not.toEqual([]);
  });

  test("destroys", async () => {
    expect(managed(await run(stack.destroy())).map(({ op }) => op)).toEqual(Array(resources).fill("delete"));
    expect(stack.cloud.list()).toEqual([]);
    expect(stack.state()).toEqual([]);
  });

  test("never printed a secret or stored one in plain text", () => {
    expect(printed).toContain("[secret]");
    expect(secretsShownIn(printed)).toEqual([]);
    expect(secretsShownIn(backendText(stack))).toEqual([]);
  });
});
