import * as nomad from "@keelson/nomad";
import * as pulumi from "@pulumi/pulumi";
import { cacheJob, deployPolicy, readPolicy, webJob } from "./jobs";

const config = new pulumi.Config();
const webCount = config.getNumber("webCount", { min: 1 }) ?? 2;
const sessionKey = config.getSecret("sessionKey");

const namespace = new nomad.Namespace("shop", {
  name: config.get("namespace") ?? "shop",
  description: "The shop team's services",
  meta: { owner: config.get("owner") ?? "shop-team" },
  capabilities: { enabledTaskDrivers: ["docker"] },
});

const deploy = new nomad.AclPolicy("deploy", {
  description: "Run the shop's jobs",
  rulesHcl: deployPolicy(namespace.name),
});

const read = new nomad.AclPolicy("read", {
  description: "See the shop's jobs",
  rulesHcl: readPolicy(namespace.name),
});

const developer = new nomad.AclRole("developer", { policies: [{ name: deploy.name }, { name: read.name }] });

const ciToken = new nomad.AclToken("ci", { type: "client", policies: [deploy.name] });

// Nomad lets a job read the variable at nomad/jobs/<its id> without a policy.
const webSettings = new nomad.Variable("web", {
  namespace: namespace.name,
  path: "nomad/jobs/web",
  items: { LOG_LEVEL: config.get("logLevel") ?? "info", ...(sessionKey && { SESSION_KEY: sessionKey }) },
});

const placement = {
  namespace: namespace.name,
  datacenters: nomad.getDatacentersOutput({ ignoreDownNodes: true }).datacenters,
};

const cache = new nomad.Job("cache", { ...cacheJob(placement), purgeOnDestroy: true });

const web = new nomad.Job(
  "web",
  { ...webJob(placement, webCount), purgeOnDestroy: true },
  { dependsOn: [webSettings] },
);

export const jobs = [cache.name, web.name];
export const developerRole = developer.name;
export const ciTokenAccessor = ciToken.accessorId;
