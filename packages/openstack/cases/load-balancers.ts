import { keymanager, loadbalancer, networking } from "@keelson/openstack";
import { balancer, lan, listener, pool } from "./support";

const http = { protocol: "HTTP", protocolPort: 80 };
const evenly = { protocol: "HTTP", lbMethod: "ROUND_ROBIN" };
const timing = { delay: 5, timeout: 3, maxRetries: 2 };

export default {
  "openstack/vip-port-address"(mistake: boolean) {
    const subnet = lan();
    const fixedIps = (mistake ? ["10.0.0.9", "10.0.0.10"] : ["10.0.0.9"]).map((ipAddress) => ({
      subnetId: subnet.id,
      ipAddress,
    }));
    new loadbalancer.LoadBalancer("web", {
      vipPortId: new networking.Port("vip", { networkId: subnet.networkId, fixedIps }).id,
    });
  },
  "openstack/listener-port-taken"(mistake: boolean) {
    const { loadbalancerId } = listener("HTTP");
    new loadbalancer.Listener("raw", { loadbalancerId, protocol: mistake ? "TCP" : "UDP", protocolPort: 80 });
  },
  "openstack/listener-tls"(mistake: boolean) {
    listener(mistake ? "TERMINATED_HTTPS" : "HTTPS");
  },
  "openstack/listener-tls: a certificate for HTTPS"(mistake: boolean) {
    const bundle = new keymanager.SecretV1("bundle", { payload: "bundle", payloadContentType: "text/plain" });
    const defaultTlsContainerRef = mistake ? bundle.secretRef : undefined;
    new loadbalancer.Listener("web", {
      loadbalancerId: balancer().id,
      protocol: "HTTPS",
      protocolPort: 443,
      defaultTlsContainerRef,
    });
  },
  "openstack/listener-headers"(mistake: boolean) {
    const insertHeaders = { "X-Forwarded-For": "true" };
    new loadbalancer.Listener("web", {
      ...http,
      loadbalancerId: balancer().id,
      protocol: mistake ? "TCP" : "HTTP",
      insertHeaders,
    });
  },
  "openstack/listener-ip-version"(mistake: boolean) {
    new loadbalancer.Listener("web", {
      ...http,
      loadbalancerId: new loadbalancer.LoadBalancer("web", { vipSubnetId: lan().id }).id,
      allowedCidrs: mistake ? ["0.0.0.0/0", "::/0"] : ["0.0.0.0/0"],
    });
  },
  "openstack/pool-protocol"(mistake: boolean) {
    new loadbalancer.Pool("web", { ...evenly, listenerId: listener("HTTP").id, protocol: mistake ? "TCP" : "HTTP" });
  },
  "openstack/pool-of-another-balancer"(mistake: boolean) {
    const web = pool();
    new loadbalancer.Listener("web", {
      ...http,
      loadbalancerId: mistake ? balancer("other").id : web.loadbalancerId.apply(String),
      defaultPoolId: web.id,
    });
  },
  "openstack/second-default-pool"(mistake: boolean) {
    const { id, loadbalancerId } = listener();
    const first = new loadbalancer.Pool("web", { ...evenly, listenerId: id });
    new loadbalancer.Pool(
      "api",
      { ...evenly, ...(mistake ? { listenerId: id } : { loadbalancerId }) },
      { dependsOn: [first] },
    );
  },
  "openstack/pool-persistence"(mistake: boolean) {
    const persistence = { type: "APP_COOKIE", cookieName: mistake ? undefined : "session" };
    new loadbalancer.Pool("web", { ...evenly, loadbalancerId: balancer().id, persistence });
  },
  "openstack/duplicate-member"(mistake: boolean) {
    const { poolId } = new loadbalancer.Member("a", { poolId: pool().id, address: "10.0.0.9", protocolPort: 8080 });
    new loadbalancer.Member("b", { poolId, address: "10.0.0.9", protocolPort: mistake ? 8080 : 8081 });
  },
  "openstack/members-managed-twice"(mistake: boolean) {
    const [a, b] = ["10.0.0.9", "10.0.0.10"].map((address) => ({ address, protocolPort: 8080 }));
    const { poolId } = new loadbalancer.Members("web", { poolId: pool().id, members: mistake ? [a] : [a, b] });
    if (mistake) new loadbalancer.Member("b", { poolId, ...b });
  },
  "openstack/second-monitor"(mistake: boolean) {
    const { poolId } = new loadbalancer.Monitor("http", { ...timing, poolId: pool().id, type: "HTTP" });
    if (mistake) new loadbalancer.Monitor("tcp", { ...timing, poolId, type: "TCP" });
  },
  "openstack/monitor-type"(mistake: boolean) {
    new loadbalancer.Monitor("dns", { ...timing, poolId: pool("UDP").id, type: mistake ? "PING" : "UDP-CONNECT" });
  },
  "openstack/monitor-http-settings"(mistake: boolean) {
    new loadbalancer.Monitor("web", {
      ...timing,
      poolId: pool().id,
      type: mistake ? "TCP" : "HTTP",
      urlPath: "/health",
    });
  },
  "openstack/l7-action-target"(mistake: boolean) {
    const action = mistake ? "REDIRECT_PREFIX" : "REDIRECT_TO_URL";
    new loadbalancer.L7PolicyV2("secure", { listenerId: listener().id, action, redirectUrl: "https://example.org/" });
  },
  "openstack/l7-position"(mistake: boolean) {
    new loadbalancer.L7PolicyV2("closed", { listenerId: listener().id, action: "REJECT", position: mistake ? 10 : 1 });
  },
  "openstack/l7-without-http"(mistake: boolean) {
    new loadbalancer.L7PolicyV2("closed", { listenerId: listener(mistake ? "TCP" : "HTTP").id, action: "REJECT" });
  },
  "openstack/l7-rule-settings"(mistake: boolean) {
    const policy = new loadbalancer.L7PolicyV2("closed", { listenerId: listener().id, action: "REJECT" });
    new loadbalancer.L7RuleV2("backups", {
      l7policyId: policy.id,
      type: "FILE_TYPE",
      compareType: mistake ? "ENDS_WITH" : "EQUAL_TO",
      value: "bak",
    });
  },
};
