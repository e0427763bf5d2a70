import type { Job } from "@keelson/nomad/jobspec";

const secret = (name: string) => ({ name, provider: "nomad", path: `nomad/jobs/${name}` });

/** Uses every field that Nomad 1.6.3 lacks. */
export const newerJob: Job = {
  id: "newer",
  ui: { description: "The *shop*", links: [{ label: "Graphs", url: "https://example.com" }] },
  secrets: [secret("job")],
  groups: [
    {
      name: "g",
      disconnect: { lostAfter: "1h", replace: false, stopOnClientAfter: "2h", reconcile: "keep_original" },
      preventRescheduleOnLost: true,
      consul: { cluster: "eu", partition: "shop" },
      network: { ports: [{ name: "http", static: 80, ignoreCollision: true }], cni: { args: { zone: "a" } } },
      volumes: [{ name: "data", type: "host", source: "data", sticky: true }],
      services: [
        {
          name: "api",
          cluster: "eu",
          kind: "api-gateway",
          weights: { passing: 5, warning: 2 },
          identity: { aud: ["consul.io"] },
          checks: [{ type: "tcp", interval: "5s", timeout: "1s", failuresBeforeWarning: 2, notes: "Port only" }],
          connect: {
            sidecarService: {
              proxy: {
                upstreams: [{ destinationName: "db", destinationPartition: "data" }],
                transparentProxy: {
                  uid: 101,
                  outboundPort: 15001,
                  excludeInboundPorts: ["http"],
                  excludeOutboundPorts: [53],
                  excludeOutboundCidrs: ["192.0.2.0/24"],
                  excludeUids: [0],
                  noDns: true,
                },
              },
            },
            sidecarTask: { volumeMounts: [{ volume: "data", destination: "/data" }], identities: [{ name: "envoy" }] },
          },
        },
        {
          name: "in",
          connect: {
            gateway: {
              ingress: {
                listeners: [
                  {
                    port: 443,
                    services: [
                      {
                        name: "api",
                        tls: { sds: { clusterName: "sds", certResource: "api" } },
                        requestHeaders: { add: { a: "1" }, set: { b: "2" }, remove: ["c"] },
                        responseHeaders: { remove: ["server"] },
                        maxConnections: 1,
                        maxPendingRequests: 2,
                        maxConcurrentRequests: 3,
                      },
                    ],
                  },
                ],
              },
            },
          },
        },
      ],
      tasks: [
        {
          name: "docker",
          driver: "docker",
          config: { image: "app", cgroupns: "host", containerExistsAttempts: 2, oomScoreAdj: 5 },
          identities: [
            {
              name: "aws",
              aud: ["sts"],
              ttl: "1h",
              filepath: "local/jwt",
              changeMode: "signal",
              changeSignal: "SIGHUP",
            },
          ],
          vault: { role: "shop", cluster: "eu", allowTokenExpiration: true },
          consul: { cluster: "eu" },
          secrets: [{ ...secret("task"), config: { namespace: "shop" }, env: { REGION: "eu" } }],
          resources: { secrets: 4, numa: { affinity: "require", devices: ["nvidia/gpu"] } },
          artifacts: [{ source: "https://example.com/a", insecure: true, chown: true }],
          templates: [{ data: "x", destination: "local/x", once: true }],
          volumeMounts: [{ volume: "data", destination: "/data", selinuxLabel: "Z" }],
          actions: [{ name: "flush", command: "/bin/flush", args: ["-a"] }],
          schedule: { cron: { start: "0 30 9 * * MON-FRI *", end: "0 16", timezone: "Europe/Helsinki" } },
        },
        {
          name: "raw",
          driver: "raw_exec",
          config: {
            command: "/bin/true",
            workDir: "/srv",
            cgroupV1Override: { pids: "/a" },
            cgroupV2Override: "/b",
            oomScoreAdj: 5,
            deniedEnvvars: ["AWS_*"],
          },
        },
      ],
    },
    {
      name: "h",
      secrets: [secret("group")],
      tasks: [{ name: "t", driver: "exec", config: { command: "a", workDir: "/srv" } }],
    },
  ],
};
