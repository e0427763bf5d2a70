/** Each job here has a twin in hcl/, named after its id. */
import type { Job } from "@keelson/nomad/jobspec";
import * as pulumi from "@pulumi/pulumi";

const task = { name: "t", driver: "exec", config: { command: "/bin/true" } } as const;
const password = pulumi.secret("hunter2");

export const registered: Job[] = [
  { id: "minimal", groups: [{ name: "g", tasks: [task] }] },
  {
    id: "web",
    name: "Web front",
    type: "service",
    namespace: pulumi.output("shop"),
    region: "global",
    datacenters: ["hel-*", Promise.resolve("fra-1")],
    nodePool: "default",
    priority: 70,
    allAtOnce: true,
    meta: { team: "shop", tier: 1 },
    groups: [
      {
        name: "web",
        count: pulumi.output(2),
        shutdownDelay: "4s",
        meta: { public: true },
        tasks: [
          {
            name: "app",
            driver: "docker",
            user: "www",
            killSignal: "SIGQUIT",
            killTimeout: "1m30s",
            shutdownDelay: pulumi.output("1.5s"),
            config: { image: pulumi.interpolate`nginx:${"1.27"}` },
            env: { TOKEN: password, WORKERS: 4 },
            meta: { role: "front" },
            logs: { maxFiles: 3, maxFileSize: 5 },
            identity: { env: true, file: true },
          },
        ],
      },
    ],
  },
  {
    id: "rollout",
    update: {
      maxParallel: 2,
      healthCheck: "task_states",
      minHealthyTime: "15s",
      healthyDeadline: "4m",
      progressDeadline: "0.25h",
      autoRevert: true,
      stagger: "45s",
    },
    migrate: { maxParallel: 2, healthCheck: "task_states", minHealthyTime: "20s", healthyDeadline: "6m" },
    reschedule: { delay: "10s", delayFunction: "fibonacci", maxDelay: "2h", unlimited: true },
    groups: [
      {
        name: "canaries",
        count: 4,
        maxClientDisconnect: "8760h",
        update: { canary: 1, autoPromote: true },
        migrate: { maxParallel: 1 },
        restart: { attempts: 4, interval: "10m", delay: "2500ms", mode: "delay", renderTemplates: true },
        reschedule: { attempts: 2, interval: "1h", unlimited: false },
        tasks: [{ ...task, restart: { attempts: 0 } }],
      },
    ],
  },
  {
    id: "placement",
    constraints: [{ attribute: "${attr.kernel.name}", value: "linux" }, { distinctHosts: true }],
    affinities: [{ attribute: "${node.datacenter}", value: "hel-1", weight: -40 }],
    spreads: [
      {
        attribute: "${node.datacenter}",
        weight: 80,
        targets: [
          { value: "hel-1", percent: 70 },
          { value: "fra-1", percent: 30 },
        ],
      },
    ],
    groups: [
      {
        name: "g",
        constraints: [{ distinctProperty: "${meta.rack}", value: 2 }],
        affinities: [{ attribute: "${meta.disks}", operator: "set_contains_any", value: "ssd,nvme" }],
        spreads: [{ attribute: "${meta.rack}" }],
        tasks: [
          {
            ...task,
            constraints: [
              { attribute: "${attr.nomad.version}", operator: "semver", value: ">= 1.6.0" },
              { attribute: "${meta.cordoned}", operator: "is_not_set" },
            ],
            affinities: [{ attribute: "${attr.cpu.numcores}", operator: ">=", value: 8 }],
          },
        ],
      },
    ],
  },
  {
    id: "network",
    groups: [
      {
        name: "g",
        network: {
          mode: "bridge",
          hostname: "app-${NOMAD_ALLOC_INDEX}",
          ports: [
            { name: "http", to: 8080 },
            { name: "dns", static: pulumi.output(53), hostNetwork: "private" },
            { name: "metrics" },
            { name: "same", to: -1 },
          ],
          dns: { servers: ["192.0.2.53"], searches: ["example.com"], options: ["ndots:2"] },
        },
        tasks: [task],
      },
    ],
  },
  {
    id: "services",
    groups: [
      {
        name: "g",
        consul: { namespace: "shop" },
        network: { ports: [{ name: "http" }, { name: "grpc" }] },
        services: [
          {
            name: "api",
            provider: "consul",
            port: "http",
            address: "api.example.com",
            addressMode: "auto",
            task: "t",
            tags: ["live"],
            canaryTags: ["canary"],
            enableTagOverride: true,
            onUpdate: "ignore_warnings",
            meta: { version: 2 },
            canaryMeta: { version: 3 },
            taggedAddresses: { wan: "198.51.100.7" },
            checkRestart: { limit: 5, ignoreWarnings: true },
            checks: [
              {
                name: "ready",
                type: "http",
                protocol: "https",
                method: "POST",
                path: "/ready",
                body: "{}",
                interval: "10s",
                timeout: "2s",
                tlsServerName: "api.example.com",
                tlsSkipVerify: true,
                initialStatus: "warning",
                successBeforePassing: 2,
                failuresBeforeCritical: 3,
                onUpdate: "ignore_warnings",
                header: { Accept: ["text/plain", "*/*"] },
                checkRestart: { limit: 3, grace: "90s", ignoreWarnings: true },
              },
              {
                type: "grpc",
                port: "grpc",
                addressMode: "host",
                grpcService: "shop.Api",
                grpcUseTls: true,
                interval: "5s",
                timeout: "1s",
              },
              { type: "script", task: "t", command: "/bin/probe", args: ["--quick"], interval: "1m", timeout: "5s" },
            ],
          },
        ],
        tasks: [{ ...task, services: [{ port: "http" }] }],
      },
    ],
  },
  {
    id: "connect",
    groups: [
      {
        name: "g",
        network: { mode: "bridge", ports: [{ name: "metrics" }] },
        services: [
          {
            name: "cart",
            port: 9001,
            checks: [
              {
                name: "alive",
                type: "http",
                port: "metrics",
                path: "/alive",
                expose: true,
                interval: "10s",
                timeout: "2s",
              },
            ],
            connect: {
              sidecarService: {
                port: "metrics",
                tags: ["proxy"],
                disableDefaultTcpCheck: true,
                meta: { kind: "envoy" },
                proxy: {
                  localServiceAddress: "127.0.0.2",
                  localServicePort: 9002,
                  config: { protocol: "http" },
                  expose: {
                    paths: [{ path: "/metrics", protocol: "http", localPathPort: 9001, listenerPort: "metrics" }],
                  },
                  upstreams: [
                    {
                      destinationName: "db",
                      destinationNamespace: "data",
                      datacenter: "fra",
                      localBindAddress: "127.0.0.3",
                      localBindPort: 5432,
                      meshGateway: { mode: "local" },
                      config: { connect_timeout_ms: 500 },
                    },
                    {
                      destinationName: "stock",
                      destinationPeer: "depot",
                      destinationType: "service",
                      localBindSocketPath: "/alloc/stock.sock",
                      localBindSocketMode: "0600",
                    },
                  ],
                },
              },
              sidecarTask: {
                name: "envoy",
                driver: "docker",
                user: "envoy",
                killSignal: "SIGTERM",
                killTimeout: "7s",
                shutdownDelay: "3s",
                config: { image: "envoyproxy/envoy:v1.27.0", forcePull: true },
                env: { LEVEL: "debug" },
                meta: { role: "proxy" },
                resources: { memory: 64 },
                logs: { maxFiles: 1 },
              },
            },
          },
          {
            name: "plain",
            port: "9003",
            connect: {
              sidecarService: {},
              sidecarTask: { name: "podman-envoy", driver: "podman", config: { force_pull: true } },
            },
          },
        ],
        tasks: [task],
      },
    ],
  },
  {
    id: "mesh",
    groups: [
      {
        name: "gateway",
        network: { mode: "bridge", ports: [{ name: "wan" }] },
        services: [
          {
            name: "mesh",
            port: "wan",
            connect: {
              gateway: {
                mesh: {},
                proxy: {
                  connectTimeout: "750ms",
                  envoyDnsDiscoveryType: "LOGICAL_DNS",
                  envoyGatewayBindTaggedAddresses: true,
                  envoyGatewayNoDefaultBind: true,
                  envoyGatewayBindAddresses: [{ name: "wan", address: "0.0.0.0", port: 8443 }],
                  config: { envoy_stats_flush_interval: "10s" },
                },
              },
            },
          },
        ],
      },
      {
        name: "native",
        network: { ports: [{ name: "api" }] },
        services: [{ name: "native", port: "api", task: "t", connect: { native: true } }],
        tasks: [task],
      },
    ],
  },
  {
    id: "volumes",
    groups: [
      {
        name: "g",
        volumes: [
          { name: "certs", type: "host", source: "ca-certificates", readOnly: true },
          {
            name: "data",
            type: "csi",
            source: "postgres",
            perAlloc: true,
            accessMode: "single-node-writer",
            attachmentMode: "file-system",
            mountOptions: { fsType: "ext4", mountFlags: ["noatime"] },
          },
        ],
        ephemeralDisk: { size: 500, sticky: true, migrate: true },
        tasks: [
          {
            ...task,
            volumeMounts: [
              { volume: "certs", destination: "/etc/ssl", readOnly: true },
              { volume: "data", destination: "/data", propagationMode: "host-to-task" },
            ],
          },
        ],
      },
    ],
  },
  {
    id: "files",
    groups: [
      {
        name: "g",
        tasks: [
          {
            ...task,
            config: { command: "local/app", args: ["--port=${NOMAD_PORT_http}", 'a "quoted" \\ word'] },
            artifacts: [
              {
                source: "https://example.com/app-${attr.cpu.arch}",
                destination: "local/app",
                mode: "file",
                options: { checksum: "md5:d41d8cd98f00b204e9800998ecf8427e" },
                headers: { "User-Agent": "nomad" },
              },
            ],
            templates: [
              {
                destination: "secrets/app.env",
                env: true,
                data: '{{ with nomadVar "nomad/jobs/files" }}KEY={{ .key | toJSON }}{{ end }}\nSHELL_STYLE=${HOME} %{ if } <é😀>\n',
              },
              {
                source: "local/app.tpl",
                destination: "local/app.conf",
                changeMode: "signal",
                changeSignal: "SIGUSR1",
                splay: "0",
                perms: "0600",
                uid: 0,
                gid: 100,
                leftDelimiter: "[[",
                rightDelimiter: "]]",
                errorOnMissingKey: true,
                wait: { min: "2s", max: "10s" },
              },
              {
                data: "x",
                destination: "local/x",
                changeMode: "script",
                changeScript: { command: "/bin/reload", args: ["-q"], timeout: "20s", failOnError: true },
              },
            ],
          },
        ],
      },
    ],
  },
  {
    id: "periodic",
    type: "batch",
    periodic: { crons: ["0 2 * * *", "30 14 * * 6"], timeZone: "Europe/Helsinki", prohibitOverlap: true },
    groups: [
      {
        name: "g",
        stopAfterClientDisconnect: "5m",
        tasks: [
          {
            name: "report",
            driver: "java",
            config: {
              jarPath: "local/report.jar",
              class: "shop.Report",
              classPath: "local/lib",
              jvmOptions: ["-Xmx256m"],
              args: ["--daily"],
              pidMode: "private",
              ipcMode: "host",
              capAdd: ["net_raw"],
              capDrop: ["chown"],
            },
          },
        ],
      },
    ],
  },
  {
    id: "paused",
    type: "sysbatch",
    periodic: { cron: "@daily", enabled: false },
    groups: [
      {
        name: "g",
        tasks: [
          {
            name: "trim",
            driver: "raw_exec",
            config: { command: "/sbin/fstrim", args: ["--all"] },
            logs: { disabled: true },
          },
        ],
      },
    ],
  },
  {
    id: "parameterized",
    type: "batch",
    parameterized: { payload: "required", metaRequired: ["customer"], metaOptional: ["locale"] },
    groups: [
      {
        name: "g",
        tasks: [
          {
            name: "invoice",
            driver: "exec",
            config: {
              command: "/bin/invoice",
              args: ["${NOMAD_META_customer}"],
              pidMode: "host",
              ipcMode: "private",
              capAdd: ["sys_time"],
              capDrop: ["all"],
            },
            dispatchPayload: { file: "order.json" },
          },
        ],
      },
    ],
  },
  {
    id: "system",
    type: "system",
    groups: [
      {
        name: "g",
        tasks: [
          {
            name: "plugin",
            driver: "docker",
            config: { image: "cinder-csi:1", privileged: true },
            csiPlugin: {
              id: "cinder",
              type: "node",
              mountDir: "/csi",
              stagePublishBaseDir: "/local/csi",
              healthTimeout: "2m",
            },
          },
        ],
      },
    ],
  },
  {
    id: "lifecycle",
    groups: [
      {
        name: "g",
        tasks: [
          {
            ...task,
            name: "prepare",
            lifecycle: { hook: "prestart", sidecar: true },
            resources: { cpu: 250, memory: 64, memoryMax: 128 },
          },
          {
            ...task,
            name: "train",
            leader: true,
            resources: {
              cores: 2,
              devices: [
                {
                  name: "nvidia/gpu",
                  count: 2,
                  constraints: [{ attribute: "${device.attr.memory}", operator: ">=", value: "8 GiB" }],
                  affinities: [{ attribute: "${device.model}", value: "A100" }],
                },
              ],
            },
          },
        ],
      },
    ],
  },
  {
    id: "scaling",
    groups: [
      {
        name: "g",
        scaling: {
          min: 2,
          max: 9,
          enabled: false,
          policy: {
            cooldown: "2m",
            check: [{ load: [{ source: "prometheus", strategy: [{ "target-value": [{ target: 0.7 }] }] }] }],
          },
        },
        tasks: [
          {
            name: "vm",
            driver: "qemu",
            config: { image_path: "local/disk.img", graceful_shutdown: true, port_map: [{ ssh: 22 }] },
          },
        ],
      },
    ],
  },
  {
    id: "docker",
    groups: [
      {
        name: "g",
        network: { ports: [{ name: "http" }] },
        tasks: [
          {
            name: "t",
            driver: "docker",
            config: {
              image: "registry.example.com/app:1",
              command: "serve",
              args: ["--workers", 4],
              entrypoint: ["/init"],
              workDir: "/srv",
              ports: ["http"],
              authSoftFail: true,
              forcePull: true,
              imagePullTimeout: "10m",
              load: "app.tar",
              init: true,
              interactive: true,
              tty: true,
              runtime: "runsc",
              volumes: ["local/conf:/etc/app:ro"],
              volumeDriver: "local",
              readonlyRootfs: true,
              hostname: "app",
              networkMode: "shop",
              networkAliases: ["app"],
              ipv4Address: "192.0.2.4",
              ipv6Address: "2001:db8::4",
              advertiseIpv6Address: true,
              macAddress: "02:00:00:00:00:04",
              dnsServers: ["192.0.2.53"],
              dnsSearchDomains: ["example.com"],
              dnsOptions: ["ndots:1"],
              extraHosts: ["db:192.0.2.5"],
              cpuHardLimit: true,
              cpuCfsPeriod: 50000,
              cpusetCpus: "0-1",
              memoryHardLimit: 512,
              shmSize: 67108864,
              pidsLimit: 200,
              privileged: false,
              capAdd: ["net_bind_service"],
              capDrop: ["all"],
              groupAdd: ["audio"],
              securityOpt: ["no-new-privileges"],
              ipcMode: "host",
              pidMode: "host",
              utsMode: "host",
              usernsMode: "host",
              isolation: "process",
              sysctl: { "net.core.somaxconn": 1024 },
              auth: { username: "ci", password, serverAddress: "registry.example.com" },
              labels: { teamName: "shop" },
              logging: { type: "journald", driver: "journald", config: { tag: "app" } },
              healthchecks: { disable: true },
              storageOpt: { size: "10G" },
              ulimit: { nofile: "1024:4096" },
              devices: [{ hostPath: "/dev/fuse", containerPath: "/dev/fuse", cgroupPermissions: "rw" }],
              mounts: [
                {
                  type: "bind",
                  source: "local",
                  target: "/mnt",
                  readonly: true,
                  bindOptions: { propagation: "rshared" },
                },
                { type: "tmpfs", target: "/tmp", tmpfsOptions: { size: 1000000, mode: 0o1777 } },
                {
                  target: "/data",
                  volumeOptions: {
                    noCopy: true,
                    labels: { keep: "yes" },
                    driverConfig: { name: "local", options: { type: "nfs" } },
                  },
                },
              ],
            },
          },
        ],
      },
    ],
  },
];

/** Registering these takes a Vault, a Consul or Nomad Enterprise. */
export const parsedOnly: Job[] = [
  {
    id: "vault",
    vault: {
      policies: ["job"],
      namespace: "shop",
      env: false,
      disableFile: true,
      changeMode: "signal",
      changeSignal: "SIGUSR2",
    },
    groups: [
      { name: "inherits", tasks: [{ ...task, name: "from-job" }] },
      {
        name: "overrides",
        vault: { policies: ["group"], env: true, changeMode: "noop" },
        tasks: [
          { ...task, name: "from-group" },
          { ...task, name: "own", vault: { policies: ["task"], env: true, changeMode: "restart" } },
        ],
      },
    ],
  },
  {
    id: "gateways",
    groups: [
      {
        name: "g",
        network: { mode: "bridge" },
        services: [
          {
            name: "in",
            connect: {
              gateway: {
                ingress: {
                  tls: {
                    enabled: true,
                    tlsMinVersion: "TLSv1_2",
                    tlsMaxVersion: "TLSv1_3",
                    cipherSuites: ["TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256"],
                  },
                  listeners: [
                    { port: 8080, protocol: "http", services: [{ name: "cart", hosts: ["cart.example.com"] }] },
                  ],
                },
              },
            },
          },
          {
            name: "out",
            connect: {
              gateway: {
                terminating: {
                  services: [
                    {
                      name: "bank",
                      caFile: "/certs/ca.pem",
                      certFile: "/certs/client.pem",
                      keyFile: "/certs/client.key",
                      sni: "bank.example.com",
                    },
                  ],
                },
              },
            },
          },
        ],
      },
    ],
  },
  {
    id: "enterprise",
    multiregion: {
      strategy: { maxParallel: 1, onFailure: "fail_all" },
      regions: [
        { name: "north", count: 2, datacenters: ["hel-1"], nodePool: "large", meta: { zone: "n" } },
        { name: "south" },
      ],
    },
    groups: [{ name: "g", tasks: [{ ...task, scaling: { cpu: { min: 100, max: 900 }, mem: { max: 512 } } }] }],
  },
];
