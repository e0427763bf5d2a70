getNode:
  description: Reads one client node by UUID. Its status, drain and eligibility can change at any moment.
  terraform: nomad_node
  example: { nodeId: "@getNodes#nodes.id" }
  properties:
    nodeId: { description: "The full UUID of the node to read, as `getNodes` lists it.", format: uuid }
    attributes: What the client detected about its machine, under keys such as `kernel.name` and `cpu.arch`.
    datacenter: { description: The datacenter that the node's agent is configured to belong to., sample: dc1 }
    drain: Whether allocations are currently being moved off the node.
    drivers: The task drivers that the node knows, in no fixed order.
    drivers.attributes: What the driver detected, under keys such as `driver.docker.version`.
    drivers.detected: { description: Whether the node found what the driver needs in order to run., sample: true }
    drivers.healthy: { description: Whether the driver currently works and can take tasks., sample: true }
    drivers.name: { description: "The name by which tasks choose the driver, such as `docker`.", sample: docker }
    hostVolumes: The static and dynamic host volumes that the node offers, in no fixed order.
    hostVolumes.id: The UUID of a dynamic host volume. Empty for one from the agent's configuration.
    hostVolumes.name: The name that a job gives as `source` to claim the volume.
    hostVolumes.path: { description: Where the volume is in the node's file system., sample: /srv/data }
    hostVolumes.readOnly: Whether the node offers the volume for reading only.
    httpAddr: { description: "The host and port that the node advertises for its API, without a scheme.", sample: "192.0.2.10:4646" }
    meta: Operators' labels on the node, which constraints read as `${meta.<key>}`.
    name: The agent's configured name, which by default is the machine's host name.
    nodeClass: An optional label that groups similar nodes, which constraints read as `${node.class}`.
    nodePool: { description: The name of the pool that the node has joined., sample: default }
    nodeResources: The node's total capacity, before reservations and allocations, as one entry.
    nodeResources.cpus: The node's processing capacity, as one entry.
    nodeResources.cpus.cpuShares: { description: "The combined speed of all cores, in MHz.", sample: 8000 }
    nodeResources.cpus.reservableCpuCores: The numbers of the cores that tasks can reserve for themselves alone.
    nodeResources.cpus.totalCpuCores: { description: "How many cores the node has, reservable or not.", sample: 4 }
    nodeResources.devices: Hardware found by device plugins, with one entry for each model.
    nodeResources.devices.count: How many devices of this model the node has.
    nodeResources.devices.name: The device's model, such as `Tesla T4`.
    nodeResources.devices.type: The class of hardware, such as `gpu`.
    nodeResources.devices.vendor: The device's maker, such as `nvidia`.
    nodeResources.disks: The node's disk capacity for allocations, as one entry.
    nodeResources.disks.diskMb: { description: "The disk space that the node offers, in MiB.", sample: 51200 }
    nodeResources.maxDynamicPort:
      description: The top of the range from which dynamic ports are assigned, by default 32000.
      sample: 32000
    nodeResources.minDynamicPort:
      description: The bottom of the range from which dynamic ports are assigned, by default 20000.
      sample: 20000
    nodeResources.memories: The node's memory capacity, as one entry.
    nodeResources.memories.memoryMb: { description: "The machine's total memory, in MiB.", sample: 8192 }
    nodeResources.networks: The networks that the node can attach allocations to.
    nodeResources.networks.cidr: { description: The node's address on a host network with a prefix length., format: cidr }
    nodeResources.networks.device: { description: "The interface behind a host network, such as `eth0`.", sample: eth0 }
    nodeResources.networks.ip: { description: The node's address on a host network. Empty for other modes., format: ip }
    nodeResources.networks.mode: { description: "The kind of network, such as `host`, `bridge` or `cni/<name>`.", sample: host }
    reservedResources: What the agent keeps back from jobs for the machine's own use, as one entry.
    reservedResources.cpus: The processing capacity kept back from jobs, as one entry.
    reservedResources.cpus.cpuShares: The CPU that jobs cannot be given, in MHz.
    reservedResources.disks: The disk capacity kept back from jobs, as one entry.
    reservedResources.disks.diskMb: The disk space that jobs cannot be given, in MiB.
    reservedResources.memories: The memory kept back from jobs, as one entry.
    reservedResources.memories.memoryMb: The memory that jobs cannot be given, in MiB.
    reservedResources.networks: The ports kept back from jobs, as text such as `22,8500-8600` under the key `reserved_host_ports`.
    schedulingEligibility:
      description: "`eligible` if new allocations may be placed on the node, and otherwise `ineligible`."
      sample: eligible
    status:
      description: How the servers see the node, one of `initializing`, `ready`, `down` and `disconnected`.
      sample: ready
    statusDescription: Nomad's explanation of `status`, which is usually empty.

getNodes:
  description: Lists the region's client nodes. Their status, drain and eligibility can change at any moment.
  terraform: nomad_nodes
  example: { filter: Status == "ready", resources: true }
  properties:
    prefix: Keeps only the nodes whose UUID starts with these hexadecimal digits, which must be even in number.
    os: Adds `os.name` to each node's `attributes`. Defaults to false.
    resources: Fills each node's `nodeResources` and `reservedResources`. Defaults to false.
    nodes: { description: "The matching nodes, including those that are down.", like: getNode }
    nodes.id: { description: "The node's UUID, as `getNode` and host volumes take it.", format: uuid }
    nodes.address: { description: "The address that the node advertises for its API, without the port.", format: ip }
    nodes.attributes: Holds only `os.name`, and only when `os` is true. `getNode` reads all attributes.
    nodes.nodeResources: The node's total capacity, as one entry. Empty unless `resources` is true.
    nodes.reservedResources: What the agent keeps back from jobs, as one entry. Empty unless `resources` is true.
    nodes.version: { description: The release of Nomad that the node's agent runs., sample: 1.11.3 }
