import * as upcloud from "@keelson/upcloud";
import { backend, balancer, frontend, member, network, ZONE } from "./support";

export default {
  "upcloud/load-balancer-network"(mistake) {
    balancer({
      networks: [{ name: "lan", type: "private", family: "IPv4", network: mistake ? undefined : network().id }],
    });
  },
  "upcloud/load-balancer-attachments"(mistake) {
    const lan = { name: "lan", type: "private", family: "IPv4", network: network().id };
    balancer({ networks: [{ name: "public", type: "public", family: "IPv4" }, ...(mistake ? [] : [lan])] });
  },
  "upcloud/load-balancer-address"(mistake) {
    const address = new upcloud.FloatingIpAddress("web", { zone: ZONE }).ipAddress;
    balancer({ ipAddresses: [{ address, networkName: mistake ? "internet" : "public" }] });
  },
  "upcloud/load-balancer-stopped"(mistake) {
    balancer({ configuredStatus: mistake ? "stopped" : "started" });
  },
  "upcloud/certificate-encoding"(mistake) {
    const base64 = (text) => Buffer.from(text).toString("base64");
    const pem = "-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n";
    new upcloud.LoadbalancerManualCertificateBundle("www", {
      certificate: mistake ? "MIIB" : base64(pem),
      privateKey: base64("key"),
    });
  },
  "upcloud/unknown-name"(mistake) {
    const app = backend({ name: "app" });
    frontend("http", app, { defaultBackendName: mistake ? "apps" : app.name });
  },
  "upcloud/unknown-name: in a rule"(mistake) {
    const app = backend({ name: "app" });
    const actions = { useBackends: [{ backendName: mistake ? "api" : "app" }] };
    new upcloud.LoadbalancerFrontendRule("api", { frontend: frontend("http", app).id, priority: 50, actions });
  },
  "upcloud/name-without-dependency"(mistake) {
    const loadbalancer = balancer().id;
    const app = new upcloud.LoadbalancerBackend("app", { loadbalancer, name: "app" });
    frontend("http", app, { loadbalancer, defaultBackendName: mistake ? "app" : app.name });
  },
  "upcloud/http2-without-tls"(mistake) {
    backend({ properties: { http2Enabled: true, tlsEnabled: !mistake } });
  },
  "upcloud/member-without-address"(mistake) {
    member("one", backend(), { port: mistake ? undefined : 8080 });
  },
  "upcloud/member-without-resolver"(mistake) {
    const loadbalancer = balancer().id;
    const timings = { retries: 3, timeout: 10, timeoutRetry: 5, cacheValid: 180, cacheInvalid: 10 };
    const resolver = new upcloud.LoadbalancerResolver("dns", { loadbalancer, nameservers: ["10.0.0.53"], ...timings });
    const app = backend({ loadbalancer, resolverName: mistake ? undefined : resolver.name });
    new upcloud.LoadbalancerDynamicBackendMember("app", { backend: app.id, weight: 100, maxSessions: 1000 });
  },
  "upcloud/frontend-networks"(mistake) {
    frontend("http", backend(), { networks: mistake ? undefined : [{ name: "public" }] });
  },
  "upcloud/frontend-networks: a misspelt name"(mistake) {
    frontend("http", backend(), { networks: [{ name: mistake ? "Public" : "public" }] });
  },
  "upcloud/frontend-port"(mistake) {
    const app = backend();
    frontend("outside", app, { port: 80, networks: [{ name: "public" }] });
    frontend("inside", app, { port: 80, networks: [{ name: mistake ? "public" : "private" }] });
  },
  "upcloud/matcher-value"(mistake) {
    new upcloud.LoadbalancerFrontendRule("beta", {
      frontend: frontend("http", backend()).id,
      priority: 50,
      matchers: { cookies: [{ name: "beta", method: mistake ? "exists" : "exact", value: "1" }] },
      actions: { tcpRejects: [{}] },
    });
  },
  "upcloud/rule-cannot-apply"(mistake) {
    const { id } = frontend("web", backend(), { mode: mistake ? "tcp" : "http" });
    new upcloud.LoadbalancerFrontendRule("secure", {
      frontend: id,
      priority: 50,
      actions: { httpRedirects: [{ scheme: "https" }] },
    });
  },
};
