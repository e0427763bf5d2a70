import * as upcloud from "@keelson/upcloud";
import * as pulumi from "@pulumi/pulumi";
import { databaseUser, postgres } from "./database";
import { network } from "./network";
import { privateAddresses } from "./servers";
import { labels, settings } from "./settings";

const balancer = new upcloud.Loadbalancer("web", {
  zone: settings.zone,
  plan: "development",
  networks: [
    { name: "public", type: "public", family: "IPv4" },
    { name: "private", type: "private", family: "IPv4", network: network.id },
  ],
  labels,
});

const backend = new upcloud.LoadbalancerBackend("web", {
  loadbalancer: balancer.id,
  properties: { healthCheckType: "http", healthCheckUrl: "/" },
});

privateAddresses.forEach((ip, index) => {
  new upcloud.LoadbalancerStaticBackendMember(`web-${index + 1}`, {
    backend: backend.id,
    ip,
    port: 80,
    weight: 100,
    maxSessions: 1000,
  });
});

new upcloud.LoadbalancerFrontend("http", {
  loadbalancer: balancer.id,
  mode: "http",
  port: 80,
  defaultBackendName: backend.name,
  networks: [{ name: "public" }],
});

const publicName = balancer.networks.apply((networks) => networks?.find(({ type }) => type === "public")?.dnsName);

export const url = pulumi.interpolate`http://${publicName}`;
export const databaseHost = postgres.serviceHost;
export const databasePassword = databaseUser.password;
