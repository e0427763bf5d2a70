Job:
  description: A workload submitted to Nomad from a job specification. Write the specification with `jobspec()` of `@keelson/nomad/jobspec`.
  import: The job's id and namespace, as `<id>@<namespace>`.
  terraform: nomad_job
  id: "{name}"
  importId: "{name}@{namespace}"
  example:
    detach: false
    jobspec:
      id: web
      groups: [{ name: web, tasks: [{ name: server, driver: docker, config: { image: "nginx:1.27" } }] }]
  rules:
    - jsonFlag: [ jobspec, json ]
  properties:
    jobspec:
      description: The text of the job specification, in HCL or, with `json`, in JSON. `jobspec()` of `@keelson/nomad/jobspec` builds it from typed values.
      replaces: { when: "it moves the job to another namespace, or changes its id while `deregisterOnIdChange` is true" }
    json: Reads `jobspec` as the JSON of Nomad's API, with or without a `Job` wrapper. Defaults to false, for HCL.
    hcl2: Variables and file access for parsing an HCL `jobspec`. Unused with `json`.
    hcl2.allowFs:
      description: Lets the specification call functions such as `file()`, which read the machine that runs Pulumi.
      default: false
    hcl2.vars: Values for the specification's `variable` blocks, by name. Nomad stores them with the job's source, readable to anyone who may read the job.
    deregisterOnDestroy:
      description: Whether deleting the resource stops the job. False leaves it running.
      default: true
    deregisterOnIdChange:
      description: Whether a new job id in `jobspec` replaces the resource. False leaves the old job running beside the new one.
      default: true
    detach:
      description: Whether to finish as soon as Nomad accepts the job. False waits for a successful deployment, for five minutes unless `customTimeouts` differs.
      default: true
    policyOverride: Submits the job even when a `soft-mandatory` Sentinel policy fails. Defaults to false.
    preserveCounts:
      description: Keeps each group's current count on update, so that the specification does not undo an autoscaler's work.
      default: false
    purgeOnDestroy: Erases the job and its history on deletion, without waiting for garbage collection. Defaults to false.
    rerunIfDead:
      description: Submits the job again when its last known status is `dead`, even if nothing changed.
      default: false
    readAllocationIds:
      description: Fills `allocationIds` whenever the job is read.
      deprecated: Use `getAllocations` with a `filter` on `JobID`.
      default: false
    allocationIds:
      description: The UUIDs of the job's allocations. Empty unless `readAllocationIds` is true.
      deprecated: Use `getAllocations` with a `filter` on `JobID`.
      format: uuid
    allAtOnce: Whether the scheduler must place all of the job's allocations together or none of them.
    constraints: The job-level conditions that a node must meet to run any of its groups.
    constraints.ltarget: The node property that is tested, such as `${attr.kernel.name}`.
    constraints.operand: { description: "The comparison, such as `=`, `regexp` or `version`.", sample: "=" }
    constraints.rtarget: What the node property is compared with, such as `linux`.
    createIndex: The position in the Raft log at which the job was first registered.
    datacenters: { description: "The datacenters where the job may run, in which `*` is a wildcard.", sample: dc1 }
    deploymentId:
      description: The UUID of the deployment that the last submission started. Set only when `detach` is false.
      format: uuid
    deploymentStatus:
      description: How the deployment that was waited for ended. Set only when `detach` is false.
      sample: successful
    modifyIndex:
      description: The position in the Raft log of the specification's last change, in decimal. Previews use it to notice outside changes.
      sample: "10"
    name: The job's id from the specification, equal to the resource's `id`, even if the job has another display name.
    namespace: { description: "The namespace that the specification names, or else `default`.", sample: default }
    parentId: The id of the periodic or parameterized job that launched this one, or else empty.
    periodicConfigs: The schedule of a periodic job, as one entry. Empty for other jobs.
    periodicConfigs.enabled: Whether the schedule is active and launches runs.
    periodicConfigs.prohibitOverlap: Whether a scheduled run is skipped while an earlier one is still going.
    periodicConfigs.spec:
      description: The cron expression for launches. Empty when the job lists several under `crons`.
      sample: 0 3 * * *
    periodicConfigs.specType: { description: "The syntax of `spec`, which is `cron`.", sample: cron }
    periodicConfigs.timezone: { description: The IANA time zone in which the schedule is read., sample: UTC }
    priority:
      description: The job's rank for scheduling and preemption, where higher wins. Nomad's default is 50.
      sample: 50
    region: { description: The region whose servers schedule the job., sample: global }
    stable: Whether this version was marked good, usually by a successful deployment, so that automatic reverts may return to it.
    status:
      description: "`pending` until something is placed, then `running`, and `dead` once the job has finished or been stopped."
      sample: running
    statusDescription: Nomad's explanation of `status`, which is usually empty.
    stop: Whether someone has told the job to stop, as opposed to it finishing by itself.
    submitTime:
      description: When this version was submitted, in nanoseconds since the Unix epoch, written in decimal.
      sample: "1767225600000000000"
    type:
      description: The scheduler that handles the job, one of `service`, `batch`, `system` and `sysbatch`.
      sample: service
    version: The job's revision, which starts at 0 and rises with each change to the specification.
    taskGroups: The job's groups, each a set of tasks that are placed together on one node.
    taskGroups.count: { description: How many allocations of the group Nomad aims to run., sample: 1 }
    taskGroups.meta: The metadata set on the group, which its tasks see as `NOMAD_META_` environment variables.
    taskGroups.name: The group's name, unique within the job.
    taskGroups.tasks: The processes or containers that make up each allocation of the group.
    taskGroups.tasks.driver: { description: "What runs the task, such as `docker`, `exec` or `java`.", sample: docker }
    taskGroups.tasks.meta: The metadata set on the task, which overrides the group's and the job's.
    taskGroups.tasks.name: The task's name, unique within its group.
    taskGroups.tasks.volumeMounts: Which of the group's volumes the task mounts, and where.
    taskGroups.tasks.volumeMounts.destination: The path at which the task sees the volume.
    taskGroups.tasks.volumeMounts.readOnly: Whether this mount keeps the task from writing to the volume.
    taskGroups.tasks.volumeMounts.volume: The `name` of the entry in the group's `volumes` that is mounted.
    taskGroups.updateStrategies:
      description: How the group's allocations are replaced, after merging the job's settings with its own. At most one entry.
      like: Job#updateStrategies
    taskGroups.volumes: The host and CSI volumes that the group claims, sorted by name.
    taskGroups.volumes.name: The label by which the group's tasks mount the volume.
    taskGroups.volumes.readOnly: Whether the group claims the volume for reading only.
    taskGroups.volumes.source: The name of the host volume, or the id of the CSI volume, that is claimed.
    taskGroups.volumes.type: { description: "The kind of volume claimed, `host` or `csi`.", sample: host }
    updateStrategies: The job-level settings for rolling out a new version, as at most one entry. Each group's own show what applies.
    updateStrategies.autoRevert: Whether a failed deployment rolls the job back to its latest stable version.
    updateStrategies.canary: How many allocations of a new version run beside the old ones until the deployment is promoted.
    updateStrategies.healthCheck:
      description: What shows that an allocation is healthy, which is its service checks (`checks`), running tasks (`task_states`) or an operator (`manual`).
      sample: checks
    updateStrategies.healthyDeadline:
      description: How long a new allocation has to become healthy before it counts as failed.
      sample: 5m0s
    updateStrategies.maxParallel:
      description: How many of a group's allocations are replaced at a time. With 0, all are replaced without a deployment.
      sample: 1
    updateStrategies.minHealthyTime:
      description: How long a new allocation must stay healthy for the rollout to move on.
      sample: 10s
    updateStrategies.stagger:
      description: The pause between batches when a system job is updated. Since Nomad 1.11, `minHealthyTime` takes its place.
      sample: 30s

getJob:
  description: Reads a registered job's status and outline by id, and fails if there is no such job.
  like: Job
  terraform: nomad_job
  example: { jobId: "@Job" }
  properties:
    jobId: { description: The exact id of the job to read., idOf: [ Job, Job#name ] }
    namespace:
      description: The namespace in which to look for the job. Defaults to `default`.
      idOf: [ Namespace, Namespace#name ]
    name: The job's display name, which is its id unless the specification sets another.
    jobModifyIndex: The position in the Raft log of the specification's last change, as `nomad job run -check-index` takes it.
    modifyIndex: { description: "The position in the Raft log of the job's last change, including its status.", sample: 10 }

getJobParser:
  description: Has the Nomad agent convert an HCL job specification to JSON, without submitting the job.
  terraform: nomad_job_parser
  example:
    canonicalize: true
    hcl: |
      job "report" {
        type = "batch"
        group "report" {
          task "run" {
            driver = "exec"
            config {
              command = "/usr/local/bin/report"
            }
          }
        }
      }
  properties:
    hcl: The text of the job specification to convert.
    canonicalize: Fills in Nomad's defaults for whatever the specification leaves out. Defaults to false.
    variables: Values for the specification's `variable` blocks, as lines such as `image = "nginx"`.
    json:
      description: The job in the JSON of Nomad's API, which `Job` takes as `jobspec` when `json` is true.
      format: json
      sample: '{"ID":"example","Name":"example","TaskGroups":[{"Name":"app","Tasks":[{"Name":"app","Driver":"docker"}]}]}'

getAllocations:
  description: Lists allocations, the placements of task groups on nodes, including finished ones that await garbage collection.
  terraform: nomad_allocations
  example: { filter: JobID == "web" }
  properties:
    prefix: Keeps only the allocations whose UUID starts with this text.
    namespace:
      description: The namespace to search, or `*` for all. Falls back to `NOMAD_NAMESPACE`, then to `default`.
      idOf: [ Namespace, Namespace#name ]
    allocations: The matching allocations, whether running or not.
    allocations.id: { description: "The allocation's UUID, as the `nomad alloc` commands take it.", format: uuid }
    allocations.clientStatus:
      description: The state on the node, one of `pending`, `running`, `complete`, `failed`, `lost` and `unknown`.
      sample: running
    allocations.desiredStatus:
      description: What the servers want of the allocation, one of `run`, `stop` and `evict`.
      sample: run
    allocations.createIndex: The position in the Raft log where the allocation first appears.
    allocations.modifyIndex: The position in the Raft log of the allocation's last change.
    allocations.createTime:
      description: When the allocation was placed, in nanoseconds since the Unix epoch.
      sample: 1767225600000000000
    allocations.modifyTime:
      description: When the allocation last changed, in nanoseconds since the Unix epoch.
      sample: 1767225600000000000
    allocations.evalId: { description: The UUID of the scheduler evaluation that made this placement., format: uuid }
    allocations.followupEvalId: The UUID of the delayed evaluation that will reschedule the allocation, or else empty.
    allocations.jobId: The id of the job that the allocation runs a part of.
    allocations.jobType: { like: Job#type }
    allocations.jobVersion: The revision of the job that the allocation runs.
    allocations.name:
      description: The job, group and instance number, in the form `web.frontend[0]`.
      sample: web.frontend[0]
    allocations.namespace: { description: The namespace of the allocation's job., sample: default }
    allocations.nextAllocation: The UUID of the allocation that replaced this one, or else empty.
    allocations.nodeId: { description: The UUID of the client node that hosts the allocation., format: uuid }
    allocations.nodeName: The name of the client node that hosts the allocation.
    allocations.preemptedByAllocation: The UUID of the higher-priority allocation that evicted this one, or else empty.
    allocations.taskGroup: The name of the group that the allocation is an instance of.

getDeployments:
  description: Lists the rollouts of job versions in the namespace `default`, or in the one that `NOMAD_NAMESPACE` names.
  terraform: nomad_deployments
  example: {}
  properties:
    deployments: One map for each deployment, with the keys `ID`, `JobID`, `JobVersion`, `Status` and `StatusDescription`.

getScalingPolicy:
  description: Reads one scaling policy, which comes from a `scaling` block of a job, by UUID.
  terraform: nomad_scaling_policy
  example: { id: "@getScalingPolicies#policies.id" }
  properties:
    id: The UUID of the policy to read, as `getScalingPolicies` lists it.
    enabled: Whether an autoscaler should act on the policy.
    max: { description: "The upper bound for the scaled quantity, such as a group's count.", sample: 10 }
    min: { description: "The lower bound for the scaled quantity, such as a group's count.", sample: 1 }
    policy: { description: The autoscaler's own settings from the `policy` block. Nomad only stores them., format: json }
    target: What is scaled, under the keys `Namespace`, `Job`, `Group` and, for a task's resources, `Task`.
    type:
      description: "`horizontal` scales a group's count. In Nomad Enterprise, `vertical_cpu` and `vertical_mem` scale a task's resources."
      sample: horizontal

getScalingPolicies:
  description: Lists the scaling policies of jobs in the namespace `default`, or in the one that `NOMAD_NAMESPACE` names.
  terraform: nomad_scaling_policies
  example: { jobId: "@Job", type: horizontal }
  properties:
    jobId: { description: Keeps only the policies that scale this job., idOf: [ Job, Job#name ] }
    type: Keeps only the policies of one kind, such as `horizontal`.
    policies:
      description: The matching policies. Use `getScalingPolicy` to read the bounds and settings of one.
      like: getScalingPolicy
    policies.id: { description: "The policy's UUID, as `getScalingPolicy` takes it.", format: uuid }

Variable:
  description: Encrypted key-value pairs stored at a path, which tasks read through templates or the API.
  import: false
  terraform: nomad_variable
  id: "{path}@{namespace}"
  example: { path: nomad/jobs/web, items: { DATABASE_PASSWORD: "@secret" } }
  rules:
    - exactlyOne: [ items, itemsWo ]
    - requires: [ itemsWo, itemsWoVersion ]
    - conflicts: [ items, itemsWoVersion ]
  properties:
    path:
      description: Where the variable is stored. A job reads `nomad/jobs/<job>` without a policy; under `nomad/`, only `jobs` and `job-templates/<name>` are allowed.
      pattern: ^[a-zA-Z0-9_~/-]+$
      maxLength: 128
    items: The variable's keys and values, at least one pair and at most 64 KiB in all.
    itemsWo:
      description: The items as a JSON object of strings, which the plugin writes but never reads back. Sent again only when `itemsWoVersion` changes.
      format: json
    itemsWoVersion: { description: A counter to raise whenever `itemsWo` should be written again., min: 1 }
    namespace: { default: default }

getVariable:
  description: Reads the decrypted items of the variable at a path. A later plugin may drop this function.
  terraform: nomad_variable
  finds: Variable
  example: { path: "@Variable#path" }
  properties:
    path:
      description: The variable's full path, without the `@<namespace>` that ends a `Variable`'s id.
      idOf: [ Variable#path ]
    items: The variable's keys with their decrypted values.
