import { probe, withCheck, withGroup, withService, withTask } from "./support";

const bridge = { network: { mode: "bridge", ports: [{ name: "http" }] } };

export default {
  "nomad/job-service-provider"(mistake: boolean) {
    withGroup({
      services: [
        { name: "web", provider: "nomad" },
        { name: "admin", provider: mistake ? undefined : "nomad" },
      ],
    });
  },
  "nomad/job-service-provider: a gRPC check"(mistake: boolean) {
    withCheck({ type: "grpc" }, { provider: mistake ? "nomad" : "consul" });
  },
  "nomad/job-service-provider: counted failures"(mistake: boolean) {
    withCheck({ failuresBeforeCritical: 3 }, { provider: mistake ? "nomad" : "consul" });
  },
  "nomad/job-address-mode"(mistake: boolean) {
    withService({ addressMode: mistake ? "driver" : "alloc" });
  },
  "nomad/job-address-mode: in a task"(mistake: boolean) {
    withTask({ services: [{ port: "http", addressMode: mistake ? "alloc" : "driver" }] });
  },
  "nomad/job-address-mode: beside an address"(mistake: boolean) {
    withService({ address: "web.example.com", addressMode: mistake ? "host" : "auto" });
  },
  "nomad/job-health-check"(mistake: boolean) {
    withCheck({ path: mistake ? undefined : "/health" });
  },
  "nomad/job-health-check: a URL"(mistake: boolean) {
    withCheck({ path: mistake ? "http://localhost/health" : "/health" });
  },
  "nomad/job-health-check: the timeout"(mistake: boolean) {
    withCheck({ timeout: mistake ? "500ms" : "1s" });
  },
  "nomad/job-health-check: an inherited checkRestart"(mistake: boolean) {
    withCheck({ onUpdate: mistake ? "ignore" : undefined }, { checkRestart: { limit: 3 } });
  },
  "nomad/job-connect"(mistake: boolean) {
    withService({ connect: { sidecarService: {} } }, mistake ? {} : bridge);
  },
  "nomad/job-connect: no kind"(mistake: boolean) {
    withService({ connect: mistake ? {} : { sidecarService: {} } }, bridge);
  },
  "nomad/job-connect: upper case"(mistake: boolean) {
    withService({ name: mistake ? "Web" : "web", connect: { sidecarService: {} } }, bridge);
  },
  "nomad/job-connect: a TCP check"(mistake: boolean) {
    withService({ checks: [{ ...probe, type: mistake ? "tcp" : "http" }], connect: { sidecarService: {} } }, bridge);
  },
  "nomad/job-connect: an exposed check"(mistake: boolean) {
    withService(
      { port: mistake ? "http" : 8080, checks: [{ ...probe, expose: true }], connect: { sidecarService: {} } },
      bridge,
    );
  },
  "nomad/job-connect: upstreams"(mistake: boolean) {
    const upstreams = [
      { destinationName: "db", localBindPort: 5000 },
      { destinationName: "cache", localBindPort: mistake ? 5000 : 5001 },
    ];
    withService({ connect: { sidecarService: { proxy: { upstreams } } } }, bridge);
  },
  "nomad/job-connect: a mesh gateway"(mistake: boolean) {
    withService({ port: mistake ? undefined : "http", connect: { gateway: { mesh: {} } } }, bridge);
  },
};
