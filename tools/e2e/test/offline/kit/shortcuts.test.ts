/** A folder's run skips work that only a deployment needs. None of that may show to a program. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { run } from "@keelson/testing";
import { afterEach, expect, test, vi } from "vitest";
import { project } from "./scratch";

const HEAD = 'const pulumi = require("@pulumi/pulumi"), { blockstorage, images } = require("@keelson/openstack");\n';

/** From here on, `other` is another copy of Pulumi, as a library with a version of its own would load. */
const OTHER_COPY = `
  for (const file of Object.keys(require.cache)) if (file.includes("@pulumi")) delete require.cache[file];
  const other = require("@pulumi/pulumi");`;

const script = (text) => project({ "index.js": HEAD + text });

afterEach(() => void vi.restoreAllMocks());

test("a function is serialized, and its packages are found", async () => {
  const folder = project({
    "package.json": '{ "name": "shop", "dependencies": {} }',
    "index.js": `${HEAD}const port = 8443;
      exports.code = pulumi.runtime.serializeFunction(() => port).then(({ text }) => text);
      exports.paths = pulumi.runtime.computeCodePaths({ extraIncludePaths: ["index.js"] }).then((all) => [...all.keys()]);`,
  });
  expect((await run(folder)).outputs).toEqual({ code: expect.stringContaining("8443"), paths: ["index.js"] });
});

test("a function that cannot be serialized is named with its file and line", async () => {
  const running = run(script("const bound = Math.max.bind();\npulumi.runtime.serializeFunction(() => bound());"));
  await expect(running).rejects.toThrow(/index\.js\(3,\d+\)/);
});

test("a resource that waits for ever fails the run", async () => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  await expect(run(script('new blockstorage.Volume("v", { size: new Promise(() => {}) });'))).rejects.toThrow(
    /exit code 1|cannot finish/,
  );
});

test("the program sees no channel to a parent, and its own listener does not keep it alive", async () => {
  const stack = await run(script('process.on("message", () => {}); exports.send = typeof process.send;'));
  expect(stack.outputs).toEqual({ send: "undefined" });
});

test("a loader's messages are not taken for requests", async () => {
  const folder = project({
    "Pulumi.yaml": "name: shop\nruntime: { name: nodejs, options: { typescript: false, nodeargs: -r ./loader.js } }",
    "loader.js": 'process.send({ type: "dependency" }); process.send("ready"); process.send(null);',
    "index.js": "exports.done = true;",
  });
  expect((await run(folder)).outputs).toEqual({ done: true });
});

test("a client of another engine is left alone", async () => {
  const stack = await run(
    script(`
      const grpc = require("@grpc/grpc-js"), services = require("@pulumi/pulumi/proto/resource_grpc_pb");
      const { SupportsFeatureRequest, SupportsFeatureResponse } = require("@pulumi/pulumi/proto/resource_pb");
      const server = new grpc.Server(), supportsFeature = (_, done) => done(null, new SupportsFeatureResponse().setHassupport(true));
      server.addService(services.ResourceMonitorService, { supportsFeature });
      exports.supported = new Promise((resolve) =>
        server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (_, port) =>
          new services.ResourceMonitorClient("127.0.0.1:" + port, grpc.credentials.createInsecure()).supportsFeature(
            new SupportsFeatureRequest().setId("nothing of ours"),
            (_, response) => (server.forceShutdown(), resolve(response.getHassupport())),
          ),
        ),
      );`),
  );
  expect(stack.outputs).toEqual({ supported: true });
});

test.each([
  ["the program's Pulumi", "", 'images.getImage({ name: "debian" })'],
  [
    "another copy of Pulumi",
    OTHER_COPY,
    'other.runtime.invoke("openstack:images/getImage:getImage", { name: "debian" })',
  ],
])("a number from a lookup by %s is not compared", async (_, head, lookup) => {
  const folder = script(`const { Volume } = blockstorage; ${head}
    ${lookup}.then(({ minDiskGb }) => new Volume("data", { size: Number(process.env.SIZE ?? minDiskGb) }));`);
  vi.stubEnv("SIZE", "77");
  const from = await run(folder).finally(() => vi.unstubAllEnvs());
  expect((await run(folder, { from })).steps).toMatchObject([{ op: "same", notCompared: ["size"] }]);
});

test("a value that is written out beside a lookup is planned in one run", async () => {
  const folder = script(`require("fs").appendFileSync("runs", "+");
    const size = new pulumi.Config().requireNumber("size");
    new blockstorage.Volume("data", { size, imageId: images.getImageOutput({ name: "debian" }).id });`);
  const from = await run(folder, { config: { size: "10" } });
  const { steps } = await run(folder, { config: { size: "20" }, from });
  expect(steps).toMatchObject([{ op: "update", properties: ["size"] }]);
  expect(readFileSync(path.join(folder, "runs"), "utf8")).toBe("++");
});
