import { LoadBalancer, Network, Server, ServerGroup, Tenant } from "@keelson/openstack/components";
import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();
const machine = { image: config.require("image"), flavor: config.require("flavor"), publicKey: config.get("sshKey") };
const quotas = { compute: { instances: 12, cores: 24 } };
const { provider } = new Tenant("shop", { password: config.requireSecret("password"), quotas });
const opts = { provider };

const subnets = { web: {}, admin: {} };
const front = new Network("front", { cidr: "10.1.0.0/16", subnets, externalNetwork: "public" }, opts);
const back = new Network("back", { cidr: "10.2.0.0/16", subnets: { data: {} }, router: front }, opts);

const bastion = new Server("bastion", { ...machine, subnet: front.subnets.admin, floatingIp: true }, opts);
const db = new Server(
  "db",
  { ...machine, subnet: back.subnets.data, volumes: { data: { size: 10 } }, userData: { packages: ["postgresql"] } },
  opts,
);
const userData = { packages: ["nginx"], write_files: [{ path: "/etc/shop/database", content: db.address }] };
const web = new ServerGroup("web", { ...machine, count: 3, subnet: front.subnets.web, userData, warmUp: 60 }, opts);

const listeners = [{ port: 80, members: web, healthCheck: { path: "/" } }];
const balancer = new LoadBalancer("web", { subnet: front.subnets.web, listeners, floatingIp: true }, opts);

bastion.allowFrom(config.require("office"), 22, { description: "SSH from the office" });
web.allowFrom(bastion, 22);
db.allowFrom(bastion, 22);
db.allowFrom(web, 5432);

export const url = pulumi.interpolate`http://${balancer.publicAddress}`;
export const bastionAddress = bastion.publicAddress;
