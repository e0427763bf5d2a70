containerinfra.ClusterTemplate:
  description: "A Magnum blueprint for clusters: the node image, flavors, networking and drivers that they start from."
  terraform: openstack_containerinfra_clustertemplate_v1
  id: "<uuid>"
  import: The template's UUID.
  example: { name: kubernetes, coe: kubernetes, image: fedora-coreos-40, flavor: m1.medium, masterFlavor: m1.medium, networkDriver: calico, externalNetworkId: "@networking.getNetwork" }
  properties:
    apiserverPort: { description: The TCP port on which a cluster's API server listens., min: 1024, max: 65535, sample: 6443 }
    clusterDistro: { description: "The nodes' operating system, which Magnum takes from the image's `os_distro` property.", sample: fedora-coreos }
    coe: { description: The container orchestration engine. Current Magnum releases support only `kubernetes`., sample: kubernetes }
    dnsNameserver: The resolver's IP address for the subnet that Magnum creates. Separate several with commas.
    dockerStorageDriver: How the container runtime stores image layers, such as `overlay2`.
    dockerVolumeSize: The size in GiB of the Cinder volume that each node gets for container storage.
    externalNetworkId: { description: The external network that gives clusters their outbound route and floating IPs., idOf: [networking.Network, "networking.Network#name"] }
    fixedNetwork: { description: "An existing network for the nodes, by name or id. Magnum creates one when none is given.", idOf: [networking.Network, "networking.Network#name"] }
    fixedSubnet: { description: "The subnet of `fixedNetwork` from which nodes get addresses, by name or id.", idOf: [networking.Subnet, "networking.Subnet#name"] }
    flavor: { description: "The size of the worker nodes, by flavor name or id.", idOf: [compute.Flavor, "compute.Flavor#name"] }
    floatingIpEnabled: Gives every node a floating IP, which makes it reachable from the external network.
    hidden: Leaves the template out of other users' listings, while clusters that use it keep working.
    httpProxy: The URL of the proxy through which nodes make plain HTTP requests.
    httpsProxy: The URL of the proxy through which nodes make HTTPS requests.
    image: { description: "The image that nodes boot, by name or id, with an `os_distro` property that Magnum knows. It is needed unless `OS_MAGNUM_IMAGE` is set.", idOf: [images.Image, "images.Image#name"] }
    insecureRegistry: A container registry that nodes may pull from without verified TLS.
    keypairId: { description: The name of the key pair installed on nodes for SSH., idOf: ["compute.Keypair#name"] }
    labels: Settings for Magnum's driver, such as `kube_tag`. They are not Kubernetes labels.
    masterFlavor: { description: "The size of the control plane nodes, by flavor name or id.", idOf: [compute.Flavor, "compute.Flavor#name"] }
    masterLbEnabled: Puts a load balancer in front of the control plane, as several masters require.
    networkDriver: The plugin for pod networking, such as `calico` or `flannel`.
    noProxy: Hosts and addresses, separated by commas, that nodes reach directly instead of through the proxy.
    public: Offers the template to every project, which normally takes administrator rights.
    registryEnabled: Runs a container registry inside each cluster, backed by Swift.
    serverType: { description: Whether nodes are virtual machines (`vm`) or bare metal (`bm`)., values: [vm, bm], serviceDefault: vm }
    tlsDisabled: Serves the cluster's API without TLS, and so without certificate authentication.
    userId: { description: The user who created the template., idOf: [identity.User], unverified: true }
    volumeDriver: What backs the containers' persistent volumes, such as `cinder`.

containerinfra.getClusterTemplate:
  description: Reads a Magnum cluster template, given its name.
  terraform: openstack_containerinfra_clustertemplate_v1
  like: containerinfra.ClusterTemplate
  example: { name: kubernetes }

containerinfra.Cluster:
  description: A Kubernetes cluster that Magnum builds from a template. Settings given here override the template's.
  terraform: openstack_containerinfra_cluster_v1
  id: "<uuid>"
  import: The cluster's UUID.
  like: containerinfra.ClusterTemplate
  example: { name: prod, clusterTemplateId: "@containerinfra.ClusterTemplate", masterCount: 1, nodeCount: 3, keypair: "@compute.Keypair#name" }
  properties:
    apiAddress: { description: The URL at which clients reach the Kubernetes API., format: url, sample: "https://203.0.113.10:6443" }
    clusterTemplateId:
      description: "The template that the cluster is built from, by id: a name would show as a change on every run. It is needed unless `OS_MAGNUM_CLUSTER_TEMPLATE` is set."
      idOf: [containerinfra.ClusterTemplate]
    coeVersion: { description: The version of Kubernetes that the cluster runs., sample: v1.31.4 }
    containerVersion: { description: "The version of the container runtime, as Magnum reports it.", sample: 1.12.6 }
    createTimeout: { description: How many minutes Magnum allows for building the cluster before it fails. Defaults to 60., min: 0, sample: 60 }
    discoveryUrl: { description: The etcd discovery endpoint through which control plane nodes find each other., format: url }
    keypair: { like: "containerinfra.ClusterTemplate#keypairId" }
    kubeconfig: Administrator access to the cluster. `raw_config` is a whole kubeconfig file; `host`, `cluster_ca_certificate`, `client_certificate` and `client_key` are its parts.
    masterAddresses: { description: The IP address of each control plane node., format: ip }
    masterCount: { description: How many control plane nodes the cluster has. More than one need `masterLbEnabled`., min: 1, serviceDefault: 1 }
    mergeLabels: Adds `labels` to the template's. By default they replace them all.
    nodeAddresses: { description: The IP address of each worker node., format: ip }
    nodeCount: { description: How many workers the default node group has. A change resizes the cluster., min: 0, default: 1 }
    stackId: { description: The Heat stack that holds the cluster's servers and networks., format: uuid }
    userId: The user who created the cluster.

containerinfra.getCluster:
  description: Reads a Magnum cluster, given its name, and issues an administrator kubeconfig for it.
  terraform: openstack_containerinfra_cluster_v1
  like: containerinfra.Cluster
  example: { name: prod }
  properties:
    clusterTemplateId: The template that the cluster was built from.
    masterCount: How many control plane nodes the cluster has.
    nodeCount: How many worker nodes the cluster has.

containerinfra.NodeGroup:
  description: A further set of identical workers in a Magnum cluster, with its own flavor, image and size.
  terraform: openstack_containerinfra_nodegroup_v1
  id: "{clusterId}/<uuid>"
  import: The cluster's UUID and the node group's UUID, joined by `/`.
  example: { name: batch, clusterId: "@containerinfra.Cluster", flavorId: m1.large, nodeCount: 2 }
  properties:
    clusterId: { description: The cluster that the nodes are part of., idOf: [containerinfra.Cluster, "containerinfra.Cluster#name"] }
    dockerVolumeSize: { like: "containerinfra.ClusterTemplate#dockerVolumeSize" }
    flavorId: { description: "The size of the group's nodes, by flavor name or id. Defaults to the cluster's.", idOf: [compute.Flavor, "compute.Flavor#name"] }
    imageId: { description: "The image that the group's nodes boot, by name or id. Defaults to the template's.", idOf: [images.Image, "images.Image#name"] }
    labels: { like: "containerinfra.ClusterTemplate#labels" }
    maxNodeCount: The size beyond which neither a resize nor the autoscaler may grow the group.
    mergeLabels: Adds `labels` to the cluster's. By default they replace them all.
    minNodeCount: { description: The size below which neither a resize nor the autoscaler may shrink the group., min: 0 }
    nodeCount: { description: How many nodes the group has. A change resizes it in place., min: 0, default: 1 }
    role: { description: "A word for the nodes' purpose, by which pods can select them.", serviceDefault: worker }

containerinfra.getNodeGroup:
  description: Reads one node group of a Magnum cluster, given its name.
  terraform: openstack_containerinfra_nodegroup_v1
  finds: false
  like: containerinfra.NodeGroup
  example: { clusterId: prod, name: batch }
  properties:
    clusterId: The cluster to look in, by name or id.
    flavor: The name or id of the flavor that sets the nodes' size.
    image: The name or id of the image that the nodes boot.
    nodeCount: How many nodes the group has at present.
