import { withGroup, withJob, withTask } from "./support";

export default {
  "nomad/job-resources"(mistake: boolean) {
    withTask({ logs: { maxFiles: mistake ? 30 : 29 } });
  },
  "nomad/job-resources: cpu and cores"(mistake: boolean) {
    withTask({ resources: { cores: 2, cpu: mistake ? 500 : undefined } });
  },
  "nomad/job-resources: memory"(mistake: boolean) {
    withTask({ resources: { memory: mistake ? 8 : 10 } });
  },
  "nomad/job-resources: memoryMax below the default memory"(mistake: boolean) {
    withTask({ resources: { memoryMax: mistake ? 256 : 512 } });
  },
  "nomad/job-range"(mistake: boolean) {
    withGroup({ count: mistake ? 6 : 5, scaling: { min: 1, max: 5 } });
  },
  "nomad/job-range: a port"(mistake: boolean) {
    withGroup({ network: { ports: [{ name: "http", to: mistake ? 80800 : 8080 }] } });
  },
  "nomad/job-range: a count"(mistake: boolean) {
    withGroup({ count: mistake ? -1 : 0 });
  },
  "nomad/job-priority"(mistake: boolean) {
    withJob({ priority: mistake ? 101 : 100 });
  },
  "nomad/job-update"(mistake: boolean) {
    withJob({ update: { healthyDeadline: "10m", progressDeadline: mistake ? undefined : "15m" } });
  },
  "nomad/job-update: autoPromote"(mistake: boolean) {
    withGroup({ update: { autoPromote: true } }, { update: { canary: mistake ? 0 : 1 } });
  },
  "nomad/job-update: minHealthyTime"(mistake: boolean) {
    withGroup({ update: { minHealthyTime: mistake ? "5m" : "4m" } });
  },
  "nomad/job-update: killTimeout"(mistake: boolean) {
    withTask({ killTimeout: mistake ? "11m" : "10m" });
  },
  "nomad/job-update: migrate"(mistake: boolean) {
    withJob({ migrate: { minHealthyTime: mistake ? "6m" : "5m" } });
  },
  "nomad/job-restart"(mistake: boolean) {
    withGroup({ reschedule: { attempts: 3, interval: "1h", unlimited: mistake ? undefined : false } });
  },
  "nomad/job-restart: too many restarts"(mistake: boolean) {
    withGroup({ restart: { attempts: mistake ? 5 : 4, interval: "1m" } });
  },
  "nomad/job-restart: no attempts"(mistake: boolean) {
    withGroup({ restart: { attempts: 0, mode: mistake ? "delay" : "fail" } });
  },
  "nomad/job-restart: exponential delays"(mistake: boolean) {
    withGroup({ reschedule: { attempts: 3, interval: mistake ? "2m" : "2m1s", unlimited: false } });
  },
  "nomad/job-restart: Fibonacci delays"(mistake: boolean) {
    withGroup({
      reschedule: { attempts: 5, interval: mistake ? "149s" : "150s", delayFunction: "fibonacci", unlimited: false },
    });
  },
  "nomad/job-placement"(mistake: boolean) {
    withJob({ constraints: [{ attribute: "${meta.gpu}", operator: mistake ? undefined : "is_set" }] });
  },
  "nomad/job-placement: distinct hosts in a task"(mistake: boolean) {
    const settings = { constraints: [{ distinctHosts: true }] };
    if (mistake) withTask(settings);
    else withGroup(settings);
  },
  "nomad/job-placement: a version"(mistake: boolean) {
    withJob({
      constraints: [{ attribute: "${attr.nomad.version}", operator: "version", value: mistake ? "^1.6" : "~> 1.6" }],
    });
  },
  "nomad/job-placement: a regular expression"(mistake: boolean) {
    withJob({ constraints: [{ attribute: "${node.class}", operator: "regexp", value: mistake ? "*-gpu" : ".*-gpu" }] });
  },
  "nomad/job-placement: a weight"(mistake: boolean) {
    withJob({ affinities: [{ attribute: "${node.class}", value: "gpu", weight: mistake ? 0 : -100 }] });
  },
  "nomad/job-placement: shares"(mistake: boolean) {
    withJob({
      spreads: [
        {
          attribute: "${node.datacenter}",
          targets: [
            { value: "a", percent: 70 },
            { value: "b", percent: mistake ? 40 : 30 },
          ],
        },
      ],
    });
  },
  "nomad/job-files"(mistake: boolean) {
    withTask({
      templates: [{ data: "A=1", destination: "local/env", env: true, changeMode: mistake ? "signal" : "restart" }],
    });
  },
  "nomad/job-files: no text"(mistake: boolean) {
    withTask({ templates: [{ data: mistake ? "" : "a", destination: "local/a" }] });
  },
  "nomad/job-files: outside the allocation"(mistake: boolean) {
    withTask({ templates: [{ data: "a", destination: mistake ? "../../a" : "../alloc/a" }] });
  },
  "nomad/job-files: perms"(mistake: boolean) {
    withTask({ templates: [{ data: "a", destination: "local/a", perms: mistake ? "rw-r--r--" : "644" }] });
  },
  "nomad/job-files: no script"(mistake: boolean) {
    withTask({
      templates: [
        {
          data: "a",
          destination: "local/a",
          changeMode: "script",
          changeScript: mistake ? undefined : { command: "reload" },
        },
      ],
    });
  },
  "nomad/job-files: a checksum"(mistake: boolean) {
    const digits = "d41d8cd98f00b204e9800998ecf8427e";
    withTask({
      artifacts: [{ source: "https://example.com/a", options: { checksum: mistake ? digits : `md5:${digits}` } }],
    });
  },
  "nomad/job-volume"(mistake: boolean) {
    const modes = { accessMode: "single-node-writer", attachmentMode: "file-system" } as const;
    withGroup({ count: 2, volumes: [{ name: "data", type: "csi", source: "data", ...modes, perAlloc: !mistake }] });
  },
  "nomad/job-volume: no modes"(mistake: boolean) {
    withGroup({ volumes: [{ name: "data", type: mistake ? "csi" : "host", source: "data" }] });
  },
  "nomad/job-volume: canaries"(mistake: boolean) {
    withGroup({ update: { canary: 1 }, volumes: [{ name: "data", type: "host", source: "data", perAlloc: mistake }] });
  },
  "nomad/job-volume: mount options"(mistake: boolean) {
    withGroup({
      volumes: [{ name: "data", type: "host", source: "data", mountOptions: mistake ? { fsType: "ext4" } : undefined }],
    });
  },
};
