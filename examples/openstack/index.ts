import * as openstack from "@keelson/openstack";
import * as pulumi from "@pulumi/pulumi";
import { subnet, uplink } from "./network";
import { keypair, serverAddresses } from "./servers";
import { settings } from "./settings";

const balancer = new openstack.loadbalancer.LoadBalancer("web", { vipSubnetId: subnet.id });

const listener = new openstack.loadbalancer.Listener("http", {
  loadbalancerId: balancer.id,
  protocol: "HTTP",
  protocolPort: 80,
});

const pool = new openstack.loadbalancer.Pool("web", {
  listenerId: listener.id,
  protocol: "HTTP",
  lbMethod: "ROUND_ROBIN",
});

new openstack.loadbalancer.Monitor("web", {
  poolId: pool.id,
  type: "HTTP",
  urlPath: "/",
  delay: 10,
  timeout: 5,
  maxRetries: 3,
});

serverAddresses.forEach((address, index) => {
  new openstack.loadbalancer.Member(`web-${index + 1}`, {
    poolId: pool.id,
    subnetId: subnet.id,
    address,
    protocolPort: 80,
  });
});

const publicIp = new openstack.networking.FloatingIp(
  "web",
  { pool: settings.externalNetwork, portId: balancer.vipPortId },
  { dependsOn: [uplink] },
);

export const url = pulumi.interpolate`http://${publicIp.address}`;
export { serverAddresses };
export const sshPrivateKey = pulumi.secret(keypair.privateKey);
