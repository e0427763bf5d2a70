/** The values that tests get for UpCloud and Rancher, and the differences that their plugins overlook. */
import * as rancher2 from "@keelson/rancher2";
import { run } from "@keelson/testing";
import * as upcloud from "@keelson/upcloud";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";

const zone = "fi-hel1";
const lan = () =>
  new upcloud.Network("lan", { zone, ipNetwork: { address: "10.7.0.0/28", family: "IPv4", dhcp: true } });
const service = { name: "shop", title: "Shop", zone, plan: "2x2xCPU-4GB-50GB" };
const kubernetesVersion = "v1.33.4+rke2r1";

describe("UpCloud's values", () => {
  test("servers have addresses of their own in their network, and the size of their plan", async () => {
    const stack = await run(() => {
      const networkInterfaces = [
        { type: "public", ipAddressFamily: "IPv6" },
        { type: "private", network: lan().id, index: 1 },
      ];
      for (let number = 0; number < 10; number++) {
        new upcloud.Server(`web-${number}`, {
          hostname: "web",
          zone,
          plan: "DEV-2xCPU-4GB",
          template: { storage: "Base" },
          networkInterfaces,
        });
      }
    });
    const servers = stack.all(upcloud.Server).map(({ outputs }) => outputs);
    const addresses = new Set(servers.map(({ networkInterfaces }) => networkInterfaces![1].ipAddress));

    expect(stack.one(upcloud.Network).outputs.ipNetwork).toMatchObject({ gateway: "10.7.0.1", dhcpRoutes: [] });
    expect([...addresses].filter((address) => /^10\.7\.0\.([2-9]|1[0-4])$/.test(address))).toHaveLength(10);
    expect(servers[0]).toMatchObject({ cpu: 2, mem: 4096, firewall: false, tags: [] });
    expect(servers[0].networkInterfaces).toMatchObject([
      { index: 2, ipAddress: expect.stringContaining(":") },
      { index: 1 },
    ]);
  });

  test.each([true, false])("a database's components and URI follow from publicAccess: %s", async (publicAccess) => {
    const properties = { publicAccess, adminUsername: "owner", adminPassword: "a-long-password" };
    const stack = await run(() => void new upcloud.ManagedDatabasePostgresql("shop", { ...service, properties }));
    const { components, serviceUri, serviceHost, servicePort, nodeStates } = stack.one(
      upcloud.ManagedDatabasePostgresql,
    ).outputs;

    expect(components.some(({ route }) => route === "public")).toBe(publicAccess);
    expect(components[0]).toMatchObject({ component: "pg", host: serviceHost, port: Number(servicePort) });
    expect(new URL(serviceUri)).toMatchObject({
      username: "owner",
      password: "a-long-password",
      hostname: serviceHost,
      port: servicePort,
    });
    expect(stack.one(upcloud.ManagedDatabasePostgresql).outputs.properties).not.toHaveProperty("workMem");
    expect(nodeStates.map(({ role }) => role)).toEqual(["master", "standby"]);
  });

  test("a cluster's kubeconfig holds the credentials that come beside it", async () => {
    const stack = await run(() => {
      const { id } = new upcloud.KubernetesCluster("main", {
        name: "main",
        zone,
        network: lan().id,
        controlPlaneIpFilters: [],
      });
      return { access: upcloud.getKubernetesClusterOutput({ id }) };
    });
    const { kubeconfig, host, clientKey, name } = stack.outputs.access as upcloud.GetKubernetesClusterResult;
    const { clusters, users } = parse(kubeconfig);

    expect([name, clusters[0].cluster.server, atob(users[0].user["client-key-data"])]).toEqual([
      "main",
      host,
      clientKey,
    ]);
    expect(stack.one(upcloud.KubernetesCluster).outputs.networkCidr).toBe("10.7.0.0/28");
  });
});

describe("Rancher's values", () => {
  test("a cluster's token, kubeconfig and projects agree with its management id and the provider's server", async () => {
    const stack = await run(
      () => {
        const { clusterV1Id } = new rancher2.ClusterV2("main", { name: "main", kubernetesVersion, rkeConfig: {} });
        const { id } = new rancher2.ClusterSync("main", { clusterId: clusterV1Id });
        return { found: rancher2.getProjectOutput({ clusterId: id, name: "Default" }).id };
      },
      { config: { "rancher2:apiUrl": "https://rancher.test/v3" } },
    );
    const { clusterV1Id, clusterRegistrationToken, kubeConfig } = stack.one(rancher2.ClusterV2).outputs;
    const sync = stack.one(rancher2.ClusterSync).outputs;

    expect(clusterV1Id).toMatch(/^c-m-[a-z0-9]{8}$/);
    expect(clusterRegistrationToken.nodeCommand).toContain("--server https://rancher.test ");
    expect(clusterRegistrationToken.nodeCommand).toContain(`--token ${clusterRegistrationToken.token}`);
    expect(parse(kubeConfig).clusters[0].cluster.server).toBe(`https://rancher.test/k8s/clusters/${clusterV1Id}`);
    expect(sync).toMatchObject({ id: clusterV1Id, kubeConfig, defaultProjectId: stack.outputs.found });
  });

  test("what a cluster or a project was not given stays unset, however often it is looked up", async () => {
    const stack = await run(async () => {
      new rancher2.Cluster("edge", {});
      const clusters = [await rancher2.getCluster({ name: "main" }), await rancher2.getCluster({ name: "main" })];
      const { resourceQuota } = await rancher2.getProject({ clusterId: "local", name: "shop" });
      return {
        unset: [...clusters.flatMap(({ eksConfigV2, aksConfigV2 }) => [eksConfigV2, aksConfigV2]), resourceQuota].map(
          (value) => !value,
        ),
      };
    });

    expect(stack.outputs.unset).toEqual([true, true, true, true, true]);
    expect(stack.one(rancher2.Cluster).outputs).not.toHaveProperty("rkeConfig");
  });

  test("a binding has the other half of its user, and no group", async () => {
    const stack = await run(() => {
      const { id } = new rancher2.User("deployer", { username: "deployer", password: "a-long-enough-password" });
      new rancher2.ClusterRoleTemplateBinding("member", {
        clusterId: "local",
        roleTemplateId: "cluster-member",
        userId: id,
      });
    });
    const [userPrincipalId] = stack.one(rancher2.User).outputs.principalIds;

    expect(stack.one(rancher2.ClusterRoleTemplateBinding).outputs).toMatchObject({
      userPrincipalId,
      groupPrincipalId: "",
    });
  });
});

const base64 = (text) => Buffer.from(text).toString("base64");
const app = (values) =>
  new rancher2.AppV2("it", { clusterId: "local", namespace: "shop", repoName: "charts", chartName: "shop", values });
const cluster = (chartValues) => new rancher2.ClusterV2("it", { kubernetesVersion, rkeConfig: { chartValues } });
const secret = (immutable) => new rancher2.SecretV2("it", { clusterId: "local", data: { key: "value" }, immutable });
const namespace = (projectId) => new rancher2.Namespace("it", { projectId });
const labelled = (labels) => new rancher2.Project("it", { clusterId: "local", labels });
const certificate = (certs) =>
  new rancher2.Certificate("it", { projectId: "local:p-abcde", certs: base64(certs), key: base64("key") });
const database = (properties) => new upcloud.ManagedDatabaseMysql("it", { ...service, properties });
const serviceUuid = "12000000-0000-4000-8000-000000000000";
const site = (domainName) =>
  new upcloud.ManagedObjectStorageStaticSite("it", { serviceUuid, bucketName: "site", domainName });
const policy = (description) =>
  new upcloud.ManagedObjectStoragePolicy("it", { serviceUuid, document: "%7B%7D", description });

test.each<[string, (value) => unknown, unknown, unknown, string]>([
  ["an app's values, respelt", app, "a: 1\nb: yes\n", '{"b":true,"a":1}', "same"],
  ["an app's values, changed", app, "a: 1\n", 'a: "1"\n', "update"],
  ["a cluster's chart values, respelt", cluster, "a: { b: 1 }", "a:\n  b: 1\n", "same"],
  ["a cluster's chart values, changed", cluster, "a: 1", "a: 2", "update"],
  ["a secret made immutable", secret, false, true, "update"],
  ["a secret made mutable", secret, true, false, "replace"],
  ["a namespace moved within its cluster", namespace, "local:p-abcde", "local:p-fghij", "update"],
  ["a namespace moved to another cluster", namespace, "local:p-abcde", "c-abcde:p-fghij", "same"],
  ["one of Rancher's labels dropped", labelled, { team: "a", "x.cattle.io/y": "z" }, { team: "a" }, "same"],
  ["another label dropped", labelled, { team: "a", tier: "b" }, { team: "a" }, "update"],
  ["a certificate with one more line end", certificate, "text", "text\n", "same"],
  [
    "a database's first password changed",
    database,
    { adminPassword: "first-password" },
    { adminPassword: "next-password" },
    "replace",
  ],
  ["a database's properties left out", database, { adminPassword: "first-password" }, undefined, "update"],
  ["a site's domain changed", site, "a.example.com", "b.example.com", "replace"],
  ["a site's domain left out", site, "a.example.com", undefined, "same"],
  ["a policy's description changed", policy, "Old", "New", "same"],
])("%s", async (_, declare, before, after, op) => {
  const from = await run(() => void declare(before));
  const { steps } = await run(() => void declare(after), { from, allowFindings: true });
  expect(steps.find(({ urn }) => urn.endsWith("::it"))?.op).toBe(op);
});
