/** The team's jobs and access policies. */
import { aclRules } from "@keelson/nomad/acl";
import { jobspec, type JobspecArgs } from "@keelson/nomad/jobspec";
import type { Input, Output } from "@pulumi/pulumi";

export interface Placement {
  namespace: Input<string>;
  datacenters: Input<string[]>;
}

const resources = { cpu: 100, memory: 128 };

export function webJob(placement: Placement, count: number): JobspecArgs {
  return jobspec({
    id: "web",
    ...placement,
    update: { maxParallel: 1, minHealthyTime: "10s", autoRevert: true },
    groups: [
      {
        name: "web",
        count,
        network: { ports: [{ name: "http", to: 80 }] },
        services: [
          {
            name: "web",
            port: "http",
            provider: "nomad",
            checks: [{ type: "http", path: "/", interval: "10s", timeout: "2s" }],
          },
        ],
        tasks: [
          {
            name: "nginx",
            driver: "docker",
            config: { image: "nginx:1.27-alpine", ports: ["http"] },
            templates: [
              {
                destination: "secrets/web.env",
                env: true,
                data: '{{ with nomadVar "nomad/jobs/web" }}{{ range .Tuples }}{{ .K }}={{ .V | toJSON }}\n{{ end }}{{ end }}',
              },
            ],
            resources,
          },
        ],
      },
    ],
  });
}

export function cacheJob(placement: Placement): JobspecArgs {
  return jobspec({
    id: "cache",
    ...placement,
    groups: [
      {
        name: "cache",
        network: { ports: [{ name: "memcached", to: 11211 }] },
        services: [{ name: "cache", port: "memcached", provider: "nomad" }],
        tasks: [
          {
            name: "memcached",
            driver: "docker",
            config: { image: "memcached:1.6-alpine", ports: ["memcached"] },
            resources,
          },
        ],
      },
    ],
  });
}

export function deployPolicy(namespace: Input<string>): Output<string> {
  return aclRules({ namespaces: [{ name: namespace, policy: "read", capabilities: ["submit-job", "read-logs"] }] });
}

export function readPolicy(namespace: Input<string>): Output<string> {
  return aclRules({ namespaces: [{ name: namespace, policy: "read" }], node: { policy: "read" } });
}
