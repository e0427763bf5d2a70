NodePool:
  description: A group of identical machines in an RKE1 cluster, which Rancher 2.12 and later do not support. `ClusterV2` has its own `machinePools`.
  terraform: rancher2_node_pool
  id: "{clusterId}:{name}"
  import: The pool's id, as `<cluster id>:<pool id>`.
  example:
    clusterId: "@getCluster"
    name: workers
    hostnamePrefix: worker-
    nodeTemplateId: cattle-global-nt:nt-abcde
    quantity: 3
    worker: true
  properties:
    clusterId:
      description: The RKE1 cluster that the machines join.
      idOf: [Cluster, ClusterSync]
    controlPlane: { like: ClusterV2#rkeConfig.machinePools.controlPlaneRole }
    deleteNotReadyAfterSecs:
      description: How long a node may stay unreachable before it is replaced. 0 never replaces one.
      min: 0
      default: 0
    drainBeforeDelete: { like: "ClusterV2#rkeConfig.machinePools.drainBeforeDelete", default: null }
    etcd: { like: ClusterV2#rkeConfig.machinePools.etcdRole }
    hostnamePrefix: The start of each machine's host name, to which a number is appended.
    name: Tells the pool from the cluster's others.
    nodeTaints: { like: ClusterV2#rkeConfig.machinePools.taints }
    nodeTaints.timeAdded:
      description: When the taint was applied, which matters only for `NoExecute`.
      format: timestamp
    nodeTemplateId: The existing node template from which machines are built, such as `cattle-global-nt:nt-abcde`.
    quantity:
      description: How many machines the pool should have.
      min: 1
      default: 1
    worker: { like: ClusterV2#rkeConfig.machinePools.workerRole }

getNodePool:
  description: Finds one node pool of an RKE1 cluster by its name.
  like: NodePool
  terraform: rancher2_node_pool
  example: { clusterId: "@getCluster", name: workers }
