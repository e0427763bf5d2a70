Cluster:
  description: An imported cluster, a hosted one (AKS, EKS, GKE, OKE), or RKE1 before Rancher 2.12. To provision RKE2 or K3s, use `ClusterV2`.
  like: ClusterV2
  terraform: rancher2_cluster
  id: [c-<chars:5>, c-m-<chars:8>, local, c-<text>]
  import: The cluster's management id, such as `c-abcde` or `c-m-abcd1234`.
  example:
    name: edge
    description: An existing cluster that joins with the registration command
  rules:
    - conflicts: [aksConfigV2, eksConfigV2, gkeConfigV2, okeConfig, k3sConfig, rke2Config, rkeConfig]
    - conflicts: [importedConfig, okeConfig, k3sConfig, rke2Config, rkeConfig]
  properties:
    clusterAgentDeploymentCustomizations.overrideAffinity:
      description: A Kubernetes `Affinity` that replaces the agent's default one altogether. Write its keys in alphabetical order and leave out empty values, or every preview shows a change.
    clusterAgentDeploymentCustomizations.appendTolerations.effect: { default: NoSchedule }
    clusterAgentDeploymentCustomizations.appendTolerations.operator: { default: Equal }
    fleetAgentDeploymentCustomizations.overrideAffinity:
      like: Cluster#clusterAgentDeploymentCustomizations.overrideAffinity
    fleetAgentDeploymentCustomizations.appendTolerations.effect: { default: NoSchedule }
    fleetAgentDeploymentCustomizations.appendTolerations.operator: { default: Equal }
    caCert:
      description: The CA of the cluster's API server, as PEM that is then base64-encoded.
      format: base64
    clusterAuthEndpoint: { like: ClusterV2#localAuthEndpoint }
    clusterAuthEndpoint.enabled: { description: "Turns direct access on, and adds contexts for it to kubeconfigs.", default: true }
    clusterTemplateAnswers: Values for the settings that an RKE1 template leaves open.
    clusterTemplateAnswers.clusterId:
      description: The cluster to which the answers are scoped.
      idOf: [ClusterV2#clusterV1Id, Cluster, ClusterSync]
    clusterTemplateAnswers.projectId:
      description: The project to which the answers are scoped.
      idOf: [Project, Cluster#defaultProjectId, Cluster#systemProjectId, ClusterSync#defaultProjectId, ClusterSync#systemProjectId]
    clusterTemplateAnswers.values: The answers, keyed by each question's `variable`.
    clusterTemplateId: The RKE1 template that the cluster is built from. Goes with `clusterTemplateRevisionId`.
    clusterTemplateQuestions: The settings that the RKE1 template lets a cluster override.
    clusterTemplateQuestions.default: The value used when no answer is given.
    clusterTemplateQuestions.required: { description: Insists on an answer to this question., default: false }
    clusterTemplateQuestions.type:
      description: What sort of answer is expected.
      values: [string, int, boolean, password]
      ignoreCase: true
      default: string
    clusterTemplateQuestions.variable: The dotted path of the setting, such as `rancherKubernetesEngineConfig.kubernetesVersion`.
    clusterTemplateRevisionId: The revision of `clusterTemplateId` whose settings apply.
    desiredAgentImage: The image for Rancher's agent on this cluster, in place of the server's default.
    desiredAuthImage: The image for `kube-api-auth`, which checks tokens at the authorized endpoint, in place of the server's default.
    dockerRootDir: Where Docker keeps its data on the nodes, normally `/var/lib/docker`.
    driver:
      description: "What manages the cluster. Leave it unset: it follows from the configuration, and may also read `AKS` or `EKS`."
      values: [imported, GKE, k3s, oraclecontainerengine, rancherKubernetesEngine, rke2]
      ignoreCase: true
    enableClusterIstio:
      description: A leftover of the Istio integration that Rancher once had built in.
      deprecated: Install Istio with an `AppV2`.
    fleetWorkspaceName:
      description: The Fleet workspace whose GitOps repositories can target the cluster, normally `fleet-default`.
      sample: fleet-default
    importedConfig: Settings for a cluster that Rancher did not create, including an imported AKS, EKS or GKE cluster.
    importedConfig.privateRegistryUrl: The registry from which the cluster pulls the image of Rancher's agent.
    istioEnabled: True when Rancher has found Istio running on the cluster.
    k3sConfig: Lets Rancher upgrade an imported K3s cluster.
    k3sConfig.upgradeStrategy: How many nodes are upgraded together, and whether they are drained first.
    k3sConfig.upgradeStrategy.drainServerNodes: { description: Evicts a server node's pods before upgrading it., default: false }
    k3sConfig.upgradeStrategy.drainWorkerNodes: { description: Evicts a worker node's pods before upgrading it., default: false }
    k3sConfig.upgradeStrategy.serverConcurrency: { description: How many server nodes are upgraded together., default: 1 }
    k3sConfig.upgradeStrategy.workerConcurrency: { description: How many worker nodes are upgraded together., default: 1 }
    k3sConfig.version:
      description: The release to run, such as `v1.33.4+k3s1`. Raising it starts an upgrade.
      sample: v1.33.4+k3s1
    name:
      description: The cluster's display name. Rancher generates the id separately.
      maxLength: false
      pattern: false
    rke2Config:
      description: Lets Rancher upgrade an imported RKE2 cluster.
      like: Cluster#k3sConfig
    rke2Config.version:
      description: The release to run, such as `v1.33.4+rke2r1`. Raising it starts an upgrade.
      sample: v1.33.4+rke2r1
    windowsPreferedCluster: { description: Prepares an RKE1 cluster for Windows workers., default: false }
    aksConfigV2: The settings of a cluster on Azure Kubernetes Service, which Rancher either creates or registers.
    aksConfigV2.authBaseUrl:
      description: The Entra ID login address, for clouds other than public Azure.
      format: url
    aksConfigV2.authorizedIpRanges:
      description: The only source addresses or ranges from which the API server can be reached.
      format: ipOrCidr
    aksConfigV2.baseUrl:
      description: The Azure Resource Manager address, for clouds other than public Azure.
      format: url
    aksConfigV2.cloudCredentialId:
      description: A `CloudCredential` with an `azureCredentialConfig` that may manage the cluster.
      idOf: [CloudCredential]
      notSecret: The id of a cloud credential.
    aksConfigV2.dnsPrefix: The start of the API server's host name. Needed unless `imported`.
    aksConfigV2.httpApplicationRouting: Installs Azure's HTTP application routing add-on, an ingress controller with public DNS names.
    aksConfigV2.imported: { description: Whether Rancher registers an existing AKS cluster instead of creating one., default: false }
    aksConfigV2.kubernetesVersion:
      description: The control plane's version, such as `1.32.6`. Needed unless `imported`.
      sample: "1.32.6"
    aksConfigV2.linuxAdminUsername: The administrator account created on Linux nodes.
    aksConfigV2.linuxSshPublicKey:
      description: The OpenSSH public key that may log in as `linuxAdminUsername`.
      notSecret: A public key.
    aksConfigV2.loadBalancerSku: The tier of the cluster's Azure load balancer, normally `Standard`.
    aksConfigV2.logAnalyticsWorkspaceGroup: The resource group that holds the Log Analytics workspace.
    aksConfigV2.logAnalyticsWorkspaceName: The Log Analytics workspace that receives the data from `monitoring`.
    aksConfigV2.monitoring: Sends container logs and metrics to Azure Monitor.
    aksConfigV2.name: What the cluster is called in Azure, which may differ from its name in Rancher.
    aksConfigV2.networkDnsServiceIp:
      description: The address of the cluster's DNS Service, inside `networkServiceCidr`.
      format: ip
    aksConfigV2.networkDockerBridgeCidr:
      description: The range for the nodes' Docker bridge, which nodes that run containerd do not use.
      format: cidr
    aksConfigV2.networkPlugin: How pods get their addresses, typically `kubenet` or `azure`. Needed unless `imported`.
    aksConfigV2.networkPodCidr:
      description: The range from which pods get their addresses under `kubenet`.
      format: cidr
    aksConfigV2.networkPolicy: The engine that enforces NetworkPolicies, typically `calico` or `azure`.
    aksConfigV2.networkServiceCidr:
      description: The range for Service addresses, which must not overlap any subnet.
      format: cidr
    aksConfigV2.nodePools: The groups of virtual machines, at least one of them in `System` mode. Needed unless `imported`.
    aksConfigV2.nodePools.availabilityZones: The zones over which the nodes are spread, such as `1`, `2` and `3`.
    aksConfigV2.nodePools.count: { description: How many nodes the pool has., default: 1 }
    aksConfigV2.nodePools.enableAutoScaling: { description: Lets Azure resize the pool between `minCount` and `maxCount`., default: false }
    aksConfigV2.nodePools.labels: Kubernetes labels put on each node of the pool.
    aksConfigV2.nodePools.maxCount: The most nodes that autoscaling may reach. Needed with `enableAutoScaling`.
    aksConfigV2.nodePools.maxPods: { description: How many pods fit on one node., default: 110 }
    aksConfigV2.nodePools.maxSurge: The extra nodes added during an upgrade, as a count or a percentage such as `25%`.
    aksConfigV2.nodePools.minCount: The fewest nodes that autoscaling may leave. Needed with `enableAutoScaling`.
    aksConfigV2.nodePools.mode:
      description: A `System` pool hosts the cluster's own pods; a `User` pool is for workloads.
      values: [System, User]
      ignoreCase: true
      default: System
    aksConfigV2.nodePools.name: The pool's name in Azure, in lower-case letters and digits.
    aksConfigV2.nodePools.orchestratorVersion: The Kubernetes version of the nodes, no newer than the control plane's.
    aksConfigV2.nodePools.osDiskSizeGb: { description: "The size of each node's system disk, in GB.", default: 128 }
    aksConfigV2.nodePools.osDiskType:
      description: Whether the system disk is network storage (`Managed`) or local to the host (`Ephemeral`).
      default: Managed
    aksConfigV2.nodePools.osType:
      description: The operating system of the nodes. Rancher refuses to create `Windows` pools.
      default: Linux
    aksConfigV2.nodePools.taints: Taints put on each node, each as `key=value:Effect`.
    aksConfigV2.nodePools.vmSize: The Azure machine size of the nodes, such as `Standard_D4s_v5`.
    aksConfigV2.nodeResourceGroup: A name for the separate resource group that AKS creates for nodes, disks and load balancers.
    aksConfigV2.outboundType:
      description: How traffic leaves the cluster for the internet.
      values: [loadBalancer, managedNATGateway, userAssignedNATGateway, userDefinedRouting]
      ignoreCase: true
      default: loadBalancer
    aksConfigV2.privateCluster: Gives the API server a private address only, which Rancher must be able to reach.
    aksConfigV2.resourceGroup: The Azure resource group that holds the cluster itself.
    aksConfigV2.resourceLocation: The Azure region of the cluster, such as `westeurope`.
    aksConfigV2.subnet: The subnet of `virtualNetwork` that the nodes join, by name.
    aksConfigV2.tags: Azure tags put on the cluster's resource.
    aksConfigV2.virtualNetwork: An existing virtual network for the nodes, by name.
    aksConfigV2.virtualNetworkResourceGroup: The resource group of `virtualNetwork`, where it differs from the cluster's.
    eksConfigV2: The settings of a cluster on Amazon EKS, which Rancher either creates or registers.
    eksConfigV2.cloudCredentialId:
      description: A `CloudCredential` with an `amazonec2CredentialConfig` that may manage the cluster.
      idOf: [CloudCredential]
      notSecret: The id of a cloud credential.
    eksConfigV2.imported: { description: Whether Rancher registers the existing EKS cluster called `name` instead of creating one., default: false }
    eksConfigV2.ipFamily:
      description: Whether pods and Services get IPv4 or IPv6 addresses. Defaults to `ipv4`.
      values: [ipv4, ipv6]
    eksConfigV2.kmsKey:
      description: The ARN of the KMS key for `secretsEncryption`.
      notSecret: The ARN of a key.
    eksConfigV2.kubernetesVersion:
      description: The control plane's minor version, such as `1.32`. Needed unless `imported`.
      sample: "1.32"
    eksConfigV2.loggingTypes:
      description: The control plane logs that are sent to CloudWatch.
      values: [api, audit, authenticator, controllerManager, scheduler]
    eksConfigV2.name: What the cluster is called in AWS. Needed when `imported`.
    eksConfigV2.nodeGroups: The managed groups of EC2 instances. Needed unless `imported`.
    eksConfigV2.nodeGroups.desiredSize: { description: How many nodes the group should have now., default: 2 }
    eksConfigV2.nodeGroups.diskSize: { description: "The size of each node's root volume, in GiB.", default: 20 }
    eksConfigV2.nodeGroups.ec2SshKey:
      description: The name of an EC2 key pair that may log in to the nodes.
      notSecret: The name of a key pair.
    eksConfigV2.nodeGroups.gpu: { description: Boots the nodes from the EKS image with GPU drivers., default: false }
    eksConfigV2.nodeGroups.imageId: An AMI of your own, in place of the EKS-optimized one.
    eksConfigV2.nodeGroups.instanceType: { description: The EC2 type of on-demand nodes., default: t3.medium }
    eksConfigV2.nodeGroups.labels: Kubernetes labels put on each node of the group.
    eksConfigV2.nodeGroups.launchTemplates: An EC2 launch template of your own, in place of the one that Rancher manages. Only the first entry counts.
    eksConfigV2.nodeGroups.launchTemplates.id: The template's id in EC2, which starts with `lt-`.
    eksConfigV2.nodeGroups.launchTemplates.name: What the template is called in EC2.
    eksConfigV2.nodeGroups.launchTemplates.version: The numbered revision of the template from which nodes start.
    eksConfigV2.nodeGroups.maxSize: { description: The most nodes that the group may scale to., default: 2 }
    eksConfigV2.nodeGroups.minSize: { description: The fewest nodes that the group may scale to., default: 2 }
    eksConfigV2.nodeGroups.name: The group's name in EKS, unique within the cluster.
    eksConfigV2.nodeGroups.nodeRole: { description: "The ARN of the IAM role that the nodes assume. Without it, Rancher creates one.", default: "" }
    eksConfigV2.nodeGroups.requestSpotInstances: { description: Runs the nodes as Spot Instances of `spotInstanceTypes`., default: false }
    eksConfigV2.nodeGroups.resourceTags: AWS tags put on the group's EC2 instances.
    eksConfigV2.nodeGroups.spotInstanceTypes: The EC2 types to choose among when `requestSpotInstances` is on.
    eksConfigV2.nodeGroups.subnets: The ids of the subnets for the nodes. Without any, the cluster's are used.
    eksConfigV2.nodeGroups.tags: AWS tags put on the node group itself, not on its instances.
    eksConfigV2.nodeGroups.userData: Startup data for the instances, in MIME multi-part form.
    eksConfigV2.nodeGroups.version: The Kubernetes minor version that the nodes run.
    eksConfigV2.privateAccess: Makes the API server reachable from inside the VPC on private addresses.
    eksConfigV2.publicAccess: Makes the API server reachable from the internet, subject to `publicAccessSources`.
    eksConfigV2.publicAccessSources:
      description: The ranges that may reach the public API endpoint. Without any, everyone may.
      format: cidr
    eksConfigV2.region: { description: Where in AWS the cluster runs., default: us-west-2 }
    eksConfigV2.secretsEncryption: Encrypts Kubernetes Secrets at rest with `kmsKey`.
    eksConfigV2.securityGroups: The ids of further security groups for the control plane's network interfaces.
    eksConfigV2.serviceRole: The name of the IAM role that EKS assumes. Without it, Rancher creates one.
    eksConfigV2.subnets: The ids of the cluster's subnets, in at least two zones. Without any, Rancher creates a VPC.
    eksConfigV2.tags: AWS tags put on the EKS cluster.
    gkeConfigV2:
      description: The settings of a cluster on Google Kubernetes Engine, which Rancher either creates or registers.
      rules:
        - atLeastOne: [region, zone]
    gkeConfigV2.clusterAddons: Optional components that Google runs in the cluster.
    gkeConfigV2.clusterAddons.horizontalPodAutoscaling: Runs what HorizontalPodAutoscalers need to scale workloads.
    gkeConfigV2.clusterAddons.httpLoadBalancing: Runs the controller that gives Ingresses a Google Cloud load balancer.
    gkeConfigV2.clusterAddons.networkPolicyConfig: Runs the network policy add-on, which `networkPolicyEnabled` depends on.
    gkeConfigV2.clusterIpv4CidrBlock:
      description: The range for pod addresses. Without it, Google picks one.
      sample: "10.96.0.0/14"
    gkeConfigV2.description: Free text stored with the cluster in Google Cloud.
    gkeConfigV2.enableKubernetesAlpha: Turns on all alpha APIs. Such a cluster cannot be upgraded, and Google deletes it after 30 days.
    gkeConfigV2.googleCredentialSecret:
      description: The id of a `CloudCredential` with a `googleCredentialConfig`, not the service account's key itself.
      idOf: [CloudCredential]
    gkeConfigV2.imported: { description: Whether Rancher registers an existing GKE cluster instead of creating one., default: false }
    gkeConfigV2.ipAllocationPolicy: How nodes, pods and Services get their addresses from the VPC.
    gkeConfigV2.ipAllocationPolicy.clusterIpv4CidrBlock:
      description: The range for pods, or only a size such as `/14` for Google to place.
      sample: "10.96.0.0/14"
    gkeConfigV2.ipAllocationPolicy.clusterSecondaryRangeName: An existing secondary range of the subnetwork to use for pods.
    gkeConfigV2.ipAllocationPolicy.createSubnetwork: Has Google create a new subnetwork for the cluster. Goes with `useIpAliases`.
    gkeConfigV2.ipAllocationPolicy.nodeIpv4CidrBlock:
      description: The range for nodes under `createSubnetwork`, or only a size such as `/22`.
      sample: "10.0.0.0/22"
    gkeConfigV2.ipAllocationPolicy.servicesIpv4CidrBlock:
      description: The range for Services, or only a size such as `/20` for Google to place.
      sample: "10.100.0.0/20"
    gkeConfigV2.ipAllocationPolicy.servicesSecondaryRangeName: An existing secondary range of the subnetwork to use for Services.
    gkeConfigV2.ipAllocationPolicy.subnetworkName: What to call the subnetwork that `createSubnetwork` makes.
    gkeConfigV2.ipAllocationPolicy.useIpAliases: Makes the cluster VPC-native, with pod addresses from alias ranges instead of routes.
    gkeConfigV2.kubernetesVersion:
      description: The control plane's version, such as `1.32.4-gke.1415000`. Needed unless `imported`.
      sample: "1.32.4-gke.1415000"
    gkeConfigV2.labels: Google Cloud labels put on the cluster's resource.
    gkeConfigV2.locations: The zones in which the nodes run.
    gkeConfigV2.loggingService: Where logs go, typically `logging.googleapis.com/kubernetes`, or `none`.
    gkeConfigV2.maintenanceWindow: When Google's daily maintenance may start, as `HH:MM` in UTC.
    gkeConfigV2.masterAuthorizedNetworksConfig: Limits which networks can reach the API server. Rancher's own address must be among them.
    gkeConfigV2.masterAuthorizedNetworksConfig.cidrBlocks: The networks that are let through.
    gkeConfigV2.masterAuthorizedNetworksConfig.cidrBlocks.cidrBlock:
      description: One range of source addresses to admit.
      format: cidr
    gkeConfigV2.masterAuthorizedNetworksConfig.cidrBlocks.displayName: A label for the range in the Google Cloud console.
    gkeConfigV2.masterAuthorizedNetworksConfig.enabled: { description: Turns away all sources outside `cidrBlocks`., default: false }
    gkeConfigV2.monitoringService: Where metrics go, typically `monitoring.googleapis.com/kubernetes`, or `none`.
    gkeConfigV2.name: What the cluster is called in Google Cloud.
    gkeConfigV2.network: The VPC network that the cluster joins. Needed unless `imported`.
    gkeConfigV2.networkPolicyEnabled: Enforces Kubernetes NetworkPolicies on the nodes.
    gkeConfigV2.nodePools: The groups of virtual machines. Needed unless `imported`.
    gkeConfigV2.nodePools.autoscaling: Lets Google resize the pool as demand changes.
    gkeConfigV2.nodePools.autoscaling.enabled: { description: Scales between `minNodeCount` and `maxNodeCount`., default: false }
    gkeConfigV2.nodePools.autoscaling.maxNodeCount: The most nodes that the pool may have in each zone.
    gkeConfigV2.nodePools.autoscaling.minNodeCount: The fewest nodes that the pool may have in each zone.
    gkeConfigV2.nodePools.config: The machines that the pool is made of.
    gkeConfigV2.nodePools.config.diskSizeGb: The size of each node's boot disk, in GB.
    gkeConfigV2.nodePools.config.diskType: The kind of boot disk, such as `pd-standard`, `pd-balanced` or `pd-ssd`.
    gkeConfigV2.nodePools.config.imageType: The nodes' operating system image, such as `COS_CONTAINERD` or `UBUNTU_CONTAINERD`.
    gkeConfigV2.nodePools.config.labels: Kubernetes labels put on each node of the pool.
    gkeConfigV2.nodePools.config.localSsdCount: How many local SSDs are attached to each node.
    gkeConfigV2.nodePools.config.machineType: The Compute Engine size of the nodes, such as `e2-standard-4`.
    gkeConfigV2.nodePools.config.oauthScopes: The Google APIs that the nodes may call, as scope URLs.
    gkeConfigV2.nodePools.config.preemptible: { description: Uses cheaper machines that Google may stop at any time., default: false }
    gkeConfigV2.nodePools.config.serviceAccount: The email address of the Google service account that the nodes run as.
    gkeConfigV2.nodePools.config.tags: Network tags by which firewall rules and routes select the nodes.
    gkeConfigV2.nodePools.config.taints: { like: ClusterV2#rkeConfig.machinePools.taints }
    gkeConfigV2.nodePools.config.taints.effect:
      description: "What happens to other pods, in Google's spelling: `NO_SCHEDULE`, `PREFER_NO_SCHEDULE` or `NO_EXECUTE`."
      values: false
      ignoreCase: false
      default: null
    gkeConfigV2.nodePools.initialNodeCount: How many nodes the pool starts with in each zone.
    gkeConfigV2.nodePools.management: The upkeep that Google does on the nodes by itself.
    gkeConfigV2.nodePools.management.autoRepair: Has Google recreate nodes that keep failing their health checks.
    gkeConfigV2.nodePools.management.autoUpgrade: Has Google keep the nodes at the control plane's version.
    gkeConfigV2.nodePools.maxPodsConstraint: How many pods fit on one node. A new cluster with `useIpAliases` needs it.
    gkeConfigV2.nodePools.name: The pool's name in GKE, unique within the cluster.
    gkeConfigV2.nodePools.version: The Kubernetes version of the nodes, no newer than the control plane's.
    gkeConfigV2.privateClusterConfig: Keeps the nodes, and optionally the API server, off the internet.
    gkeConfigV2.privateClusterConfig.enablePrivateEndpoint:
      description: Exposes the API server on its internal address only. Goes with `enablePrivateNodes`.
      default: false
    gkeConfigV2.privateClusterConfig.enablePrivateNodes: { description: Gives the nodes no public addresses., default: false }
    gkeConfigV2.privateClusterConfig.masterIpv4CidrBlock:
      description: A `/28` for the control plane that overlaps nothing else in the VPC.
      format: cidr
    gkeConfigV2.projectId: The Google Cloud project that holds the cluster, not a Rancher project.
    gkeConfigV2.region: The region of a regional cluster, such as `europe-west1`.
    gkeConfigV2.subnetwork: The subnetwork of `network` that the nodes join. A new cluster needs it.
    gkeConfigV2.zone: The zone of a zonal cluster, such as `europe-west1-b`.
    okeConfig: The settings of a cluster that Rancher creates on Oracle Cloud's Kubernetes Engine.
    okeConfig.clusterType: "The service tier: `basic`, the default, or `enhanced`, from which there is no way back."
    okeConfig.compartmentId: The compartment, by OCID, that receives the cluster, its nodes and any new network.
    okeConfig.controlPlaneSubnetName: An existing subnet of `vcnName` for the API endpoint.
    okeConfig.customBootVolumeSize: The size of each node's boot volume, in GB. With 0, the image decides.
    okeConfig.description: Free text stored with the OKE configuration.
    okeConfig.enableKubernetesDashboard: { description: Installs the Kubernetes Dashboard add-on., default: false }
    okeConfig.enablePrivateControlPlane: Gives the API endpoint no public address, so that only the VCN reaches it. Defaults to false.
    okeConfig.enablePrivateNodes: { description: "Puts the nodes in a private subnet, without public addresses.", default: false }
    okeConfig.evictionGraceDuration: How long draining a node may take, in minutes, written as `5` or `PT5M`.
    okeConfig.fingerprint: Identifies the API signing key in `privateKeyContents`. Not needed with instance principals or workload identity.
    okeConfig.flexMemoryInGbs: The memory of each node, when `nodeShape` is a flexible one.
    okeConfig.flexOcpus: The OCPUs of each node, when `nodeShape` is a flexible one.
    okeConfig.forceDeleteAfterGraceDuration: { description: Kills the pods that remain after `evictionGraceDuration`., default: false }
    okeConfig.imageVerificationKmsKeyId: The OCIDs, separated by commas, of the keys with which container images must be signed.
    okeConfig.kmsKeyId: The Vault key, by OCID, that encrypts Kubernetes Secrets at rest.
    okeConfig.kubernetesVersion: The version for both control plane and nodes, such as `v1.33.1`.
    okeConfig.limitNodeCount: Caps the node total that `quantityPerSubnet` would give. The default, 0, sets no cap.
    okeConfig.loadBalancerSubnetName1: An existing subnet of `vcnName` for the load balancers of Services.
    okeConfig.loadBalancerSubnetName2: A second subnet for load balancers, needed only where the first is not regional.
    okeConfig.nodeImage: The Oracle Linux image that the nodes boot, by name.
    okeConfig.nodePoolDnsDomainName: { description: The DNS label of the nodes' subnet., default: nodedns }
    okeConfig.nodePoolSubnetName: { description: "The subnet that the nodes join, by name.", default: nodedns }
    okeConfig.nodePublicKeyContents:
      description: An OpenSSH public key that may log in to the nodes.
      notSecret: A public key.
    okeConfig.nodeShape: The machine size of the nodes, such as `VM.Standard.E4.Flex`.
    okeConfig.nodeUserDataContents: A cloud-init script for the nodes, either plain or base64-encoded.
    okeConfig.podCidr:
      description: The range for pod addresses. Defaults to `10.244.0.0/16`.
      format: cidr
    okeConfig.podNetwork: Whether pods use a Flannel overlay (`flannel`, the default) or addresses of the VCN (`native`).
    okeConfig.podSubnetName: An existing subnet that supplies pod addresses when `podNetwork` is `native`.
    okeConfig.privateKeyContents: The PEM signing key of `userOcid` for Oracle's API. Not needed with instance principals or workload identity.
    okeConfig.privateKeyPassphrase: Unlocks `privateKeyContents`, where that key is encrypted.
    okeConfig.quantityOfNodeSubnets: How many subnets are created for nodes. Defaults to a single regional one.
    okeConfig.quantityPerSubnet: { description: How many nodes run in each subnet or availability domain., default: 1 }
    okeConfig.region: Where in Oracle Cloud the cluster runs, such as `eu-frankfurt-1`.
    okeConfig.serviceCidr:
      description: The range for Service addresses. Defaults to `10.96.0.0/16`.
      format: cidr
    okeConfig.serviceDnsDomainName: { description: The DNS label of the load balancers' subnet., default: svcdns }
    okeConfig.skipVcnDelete: { description: Keeps the virtual cloud network when the cluster is deleted., default: false }
    okeConfig.tenancyId: The Oracle Cloud account, by OCID, that owns the compartment.
    okeConfig.userOcid: The user as whom Rancher calls Oracle's API. Not needed with instance principals or workload identity.
    okeConfig.vcnCompartmentId: The compartment of `vcnName`, by OCID, where it differs from `compartmentId`.
    okeConfig.vcnName: An existing virtual cloud network, given with `loadBalancerSubnetName1`. Without it, one is created.
    okeConfig.workerNodeIngressCidr:
      description: One more range of source addresses that may reach the nodes.
      format: cidr
    rkeConfig: An RKE1 cluster, which Rancher 2.12 and later can neither create nor manage.
    rkeConfig.addonJobTimeout: Seconds to wait for each job that deploys an add-on.
    rkeConfig.addons:
      description: Kubernetes manifests, separated by `---`, that are applied once the cluster is up.
      format: yaml
    rkeConfig.addonsIncludes: URLs or paths of further manifests that are applied as add-ons.
    rkeConfig.authentication: How clients prove who they are to the API server.
    rkeConfig.authentication.sans: Further host names and addresses for the API server's certificate, such as a load balancer's.
    rkeConfig.authentication.strategy: "The methods accepted: `x509`, the default, or `x509|webhook`."
    rkeConfig.authorization: How the API server decides what a client may do.
    rkeConfig.authorization.mode:
      description: With `rbac` roles are enforced; with `none`, any authenticated client may do anything.
      values: [rbac, none]
      ignoreCase: true
      default: rbac
    rkeConfig.authorization.options: Free-form settings for the chosen authorization mode.
    rkeConfig.bastionHost: A jump host through which the nodes are reached over SSH.
    rkeConfig.bastionHost.address: The host name or IP address to connect to over SSH.
    rkeConfig.bastionHost.port:
      description: The TCP port on which SSH listens.
      min: 1
      max: 65535
      default: "22"
    rkeConfig.bastionHost.sshAgentAuth: { description: Logs in with keys from the SSH agent., default: false }
    rkeConfig.bastionHost.sshKey: The PEM private key with which `user` logs in.
    rkeConfig.bastionHost.sshKeyPath: A file that holds the private key, as an alternative to `sshKey`.
    rkeConfig.bastionHost.user: The account to log in as on the jump host.
    rkeConfig.cloudProvider: Connects Kubernetes to the infrastructure, so that it can create load balancers, volumes and routes.
    rkeConfig.cloudProvider.customCloudProvider:
      description: The whole cloud configuration file, for a provider that has no settings here.
      secret: A cloud configuration file holds the cloud's credentials.
    rkeConfig.cloudProvider.name: Which integration Kubernetes uses, such as `aws`, `azure`, `openstack`, `vsphere` or `external`.
    rkeConfig.cloudProvider.awsCloudProvider: Settings for Kubernetes' built-in AWS integration, which gets its rights from the nodes' IAM role.
    rkeConfig.cloudProvider.awsCloudProvider.global: The `[Global]` section of the AWS cloud configuration.
    rkeConfig.cloudProvider.awsCloudProvider.global.disableSecurityGroupIngress:
      description: Stops Kubernetes from opening the nodes' security groups to each load balancer.
      default: false
    rkeConfig.cloudProvider.awsCloudProvider.global.disableStrictZoneCheck:
      description: Accepts a region that Kubernetes does not know.
      default: false
    rkeConfig.cloudProvider.awsCloudProvider.global.elbSecurityGroup: One security group for all load balancers to share, instead of a new one for each.
    rkeConfig.cloudProvider.awsCloudProvider.global.kubernetesClusterId: The id in the `kubernetes.io/cluster/<id>` tag that marks this cluster's AWS resources.
    rkeConfig.cloudProvider.awsCloudProvider.global.kubernetesClusterTag: The value of the older `KubernetesCluster` tag that marks this cluster's AWS resources.
    rkeConfig.cloudProvider.awsCloudProvider.global.roleArn: An IAM role to assume for calls to AWS.
    rkeConfig.cloudProvider.awsCloudProvider.global.routeTableId: The route table that receives the routes to pods.
    rkeConfig.cloudProvider.awsCloudProvider.global.subnetId: The subnet for load balancers, when the control plane runs outside the nodes' account.
    rkeConfig.cloudProvider.awsCloudProvider.global.vpc: The id of the nodes' VPC, when the control plane runs outside their account.
    rkeConfig.cloudProvider.awsCloudProvider.global.zone: The availability zone, which is otherwise read from instance metadata.
    rkeConfig.cloudProvider.awsCloudProvider.serviceOverrides: Endpoints of your own for single AWS services, such as VPC endpoints.
    rkeConfig.cloudProvider.awsCloudProvider.serviceOverrides.region: The region in which this endpoint replaces the usual one.
    rkeConfig.cloudProvider.awsCloudProvider.serviceOverrides.service: The AWS service to redirect, such as `ec2` or `elasticloadbalancing`.
    rkeConfig.cloudProvider.awsCloudProvider.serviceOverrides.signingMethod: The signature version for requests, such as `v4`.
    rkeConfig.cloudProvider.awsCloudProvider.serviceOverrides.signingName: The service name that goes into request signatures.
    rkeConfig.cloudProvider.awsCloudProvider.serviceOverrides.signingRegion: The region that goes into request signatures.
    rkeConfig.cloudProvider.awsCloudProvider.serviceOverrides.url: The endpoint to call in place of the standard one.
    rkeConfig.cloudProvider.azureCloudProvider: Settings for Kubernetes' built-in Azure integration.
    rkeConfig.cloudProvider.azureCloudProvider.aadClientCertPassword: Unlocks the certificate file at `aadClientCertPath`.
    rkeConfig.cloudProvider.azureCloudProvider.aadClientCertPath: A file on the nodes with a client certificate for the service principal.
    rkeConfig.cloudProvider.azureCloudProvider.aadClientId: The application id of the service principal that Kubernetes acts as.
    rkeConfig.cloudProvider.azureCloudProvider.aadClientSecret: The secret with which that service principal signs in.
    rkeConfig.cloudProvider.azureCloudProvider.cloud: Which Azure cloud to use, such as `AzureChinaCloud`. Defaults to the public one.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderBackoff: Retries failed calls to Azure, with growing pauses.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderBackoffDuration: The pause before the first retry, in seconds.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderBackoffExponent: The factor by which the pause grows with each retry.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderBackoffJitter: How much random time is added to each pause, as a multiple of it.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderBackoffRetries: How often a failed call is tried again.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderRateLimit: Throttles Kubernetes' calls to Azure on the client side.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderRateLimitBucket: How many calls may go out in one burst when throttled.
    rkeConfig.cloudProvider.azureCloudProvider.cloudProviderRateLimitQps: How many calls a second are sustained when throttled.
    rkeConfig.cloudProvider.azureCloudProvider.loadBalancerSku:
      description: The tier of new load balancers. Autoscaling needs `standard`.
      values: [basic, standard]
      ignoreCase: true
      default: basic
    rkeConfig.cloudProvider.azureCloudProvider.location: The Azure region of the nodes, such as `westeurope`.
    rkeConfig.cloudProvider.azureCloudProvider.maximumLoadBalancerRuleCount: How many rules Kubernetes may put on one load balancer.
    rkeConfig.cloudProvider.azureCloudProvider.primaryAvailabilitySetName: The availability set whose machines back the load balancer, where there are several.
    rkeConfig.cloudProvider.azureCloudProvider.primaryScaleSetName: The scale set whose machines back the load balancer, where there are several.
    rkeConfig.cloudProvider.azureCloudProvider.resourceGroup: The Azure resource group that holds the nodes.
    rkeConfig.cloudProvider.azureCloudProvider.routeTableName: The route table of the nodes' subnet, which receives the routes to pods.
    rkeConfig.cloudProvider.azureCloudProvider.securityGroupName: The network security group in which Kubernetes opens the ports of Services.
    rkeConfig.cloudProvider.azureCloudProvider.subnetName: The subnet of `vnetName` that the nodes are in.
    rkeConfig.cloudProvider.azureCloudProvider.subscriptionId: The Azure subscription that holds the nodes.
    rkeConfig.cloudProvider.azureCloudProvider.tenantId: The Entra ID directory that holds the service principal.
    rkeConfig.cloudProvider.azureCloudProvider.useInstanceMetadata: Reads facts about a node from its metadata service, which saves calls to Azure's API.
    rkeConfig.cloudProvider.azureCloudProvider.useManagedIdentityExtension: Signs in with the machines' managed identity instead of the service principal.
    rkeConfig.cloudProvider.azureCloudProvider.vmType: "What the nodes are: `standard` for single machines, `vmss` for scale sets."
    rkeConfig.cloudProvider.azureCloudProvider.vnetName: The virtual network that the nodes are in.
    rkeConfig.cloudProvider.azureCloudProvider.vnetResourceGroup: The resource group of `vnetName`, where it differs from the nodes'.
    rkeConfig.cloudProvider.openstackCloudProvider: Settings for Kubernetes' built-in OpenStack integration.
    rkeConfig.cloudProvider.openstackCloudProvider.blockStorage: How Cinder volumes are created and attached.
    rkeConfig.cloudProvider.openstackCloudProvider.blockStorage.bsVersion: The Cinder API to use, such as `v3`. With `auto`, it is detected.
    rkeConfig.cloudProvider.openstackCloudProvider.blockStorage.ignoreVolumeAz: Disregards a volume's zone when scheduling, for clouds whose Cinder and Nova zones differ.
    rkeConfig.cloudProvider.openstackCloudProvider.blockStorage.trustDevicePath: Relies on the device name that Cinder reports, instead of finding the disk by serial number.
    rkeConfig.cloudProvider.openstackCloudProvider.global: The Keystone login that Kubernetes uses.
    rkeConfig.cloudProvider.openstackCloudProvider.global.authUrl:
      description: The Keystone endpoint, such as `https://keystone.example.com:5000/v3`.
      format: url
    rkeConfig.cloudProvider.openstackCloudProvider.global.caFile: A file on the nodes with the CA to trust for OpenStack's endpoints.
    rkeConfig.cloudProvider.openstackCloudProvider.global.domainId: The user's Keystone domain by id, as an alternative to `domainName`.
    rkeConfig.cloudProvider.openstackCloudProvider.global.domainName: The user's Keystone domain by name, as an alternative to `domainId`.
    rkeConfig.cloudProvider.openstackCloudProvider.global.password:
      description: The Keystone password of `username`.
      mayBeEmpty: The provider leaves out an empty value, for other ways to sign in.
    rkeConfig.cloudProvider.openstackCloudProvider.global.region: The OpenStack region whose endpoints are used.
    rkeConfig.cloudProvider.openstackCloudProvider.global.tenantId: The nodes' OpenStack project by id, as an alternative to `tenantName`.
    rkeConfig.cloudProvider.openstackCloudProvider.global.tenantName: The nodes' OpenStack project by name, as an alternative to `tenantId`.
    rkeConfig.cloudProvider.openstackCloudProvider.global.trustId: A Keystone trust through which the user acts with another's roles.
    rkeConfig.cloudProvider.openstackCloudProvider.global.username:
      description: The OpenStack account that Kubernetes acts as.
      mayBeEmpty: The provider leaves out an empty value, for other ways to sign in.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer: How Services of type `LoadBalancer` are built.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.createMonitor: Adds a health monitor to each load balancer's pools.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.floatingNetworkId: The external network from which load balancers get floating IPs.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.lbMethod: How traffic is spread, such as `ROUND_ROBIN`, `LEAST_CONNECTIONS` or `SOURCE_IP`.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.lbProvider: The back end that implements the load balancers, such as `amphora`.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.lbVersion: The load balancing API to use, such as `v2`. Without it, it is detected.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.manageSecurityGroups: Has Kubernetes maintain the security group rules that load balancers need.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.monitorDelay:
      description: The time between health probes.
      format: duration
      default: 60s
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.monitorMaxRetries:
      description: How many probes it takes to change a member's status.
      default: 5
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.monitorTimeout:
      description: How long a health probe may take, less than `monitorDelay`.
      format: duration
      default: 30s
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.subnetId: The subnet in which load balancers get their addresses.
    rkeConfig.cloudProvider.openstackCloudProvider.loadBalancer.useOctavia: Calls Octavia's endpoint instead of Neutron's LBaaS extension.
    rkeConfig.cloudProvider.openstackCloudProvider.metadata: How a node learns the facts of its own instance.
    rkeConfig.cloudProvider.openstackCloudProvider.metadata.requestTimeout: How long to wait for the metadata service to answer.
    rkeConfig.cloudProvider.openstackCloudProvider.metadata.searchOrder: "The sources to try, in order and separated by commas: `configDrive`, `metadataService` or both."
    rkeConfig.cloudProvider.openstackCloudProvider.route: Routing of pod traffic through Neutron, for `kubenet` networking.
    rkeConfig.cloudProvider.openstackCloudProvider.route.routerId: The Neutron router that receives the routes to pods.
    rkeConfig.cloudProvider.vsphereCloudProvider: Settings for Kubernetes' built-in vSphere integration, which provides volumes.
    rkeConfig.cloudProvider.vsphereCloudProvider.disk: How volumes are attached to the virtual machines.
    rkeConfig.cloudProvider.vsphereCloudProvider.disk.scsiControllerType: The virtual SCSI controller for volumes, such as `pvscsi`.
    rkeConfig.cloudProvider.vsphereCloudProvider.global: Fallbacks for what an entry of `virtualCenters` leaves out.
    rkeConfig.cloudProvider.vsphereCloudProvider.global.datacenters: The datacenters in which nodes run, separated by commas.
    rkeConfig.cloudProvider.vsphereCloudProvider.global.gracefulShutdownTimeout: How long a virtual machine may take to shut down cleanly.
    rkeConfig.cloudProvider.vsphereCloudProvider.global.insecureFlag: Skips verification of vCenter's TLS certificate.
    rkeConfig.cloudProvider.vsphereCloudProvider.global.password: The vCenter password of `user`.
    rkeConfig.cloudProvider.vsphereCloudProvider.global.port:
      description: The TCP port of vCenter, normally `443`.
      min: 1
      max: 65535
    rkeConfig.cloudProvider.vsphereCloudProvider.global.soapRoundtripCount: How many attempts each call to vCenter gets, counting the first.
    rkeConfig.cloudProvider.vsphereCloudProvider.global.user: The vCenter account that Kubernetes acts as.
    rkeConfig.cloudProvider.vsphereCloudProvider.network: Which of a node's networks is its public one.
    rkeConfig.cloudProvider.vsphereCloudProvider.network.publicNetwork: The VM network whose addresses are reported as the nodes' external ones.
    rkeConfig.cloudProvider.vsphereCloudProvider.virtualCenters:
      description: The vCenter servers that run the nodes, each with its login.
      like: Cluster#rkeConfig.cloudProvider.vsphereCloudProvider.global
    rkeConfig.cloudProvider.vsphereCloudProvider.virtualCenters.name: The host name or address of the vCenter server.
    rkeConfig.cloudProvider.vsphereCloudProvider.workspace: Where in vSphere new volumes are provisioned.
    rkeConfig.cloudProvider.vsphereCloudProvider.workspace.datacenter: The datacenter in which volumes are created.
    rkeConfig.cloudProvider.vsphereCloudProvider.workspace.defaultDatastore: The datastore for volumes whose storage class names none.
    rkeConfig.cloudProvider.vsphereCloudProvider.workspace.folder: The VM folder for the placeholder machines that provisioning creates.
    rkeConfig.cloudProvider.vsphereCloudProvider.workspace.resourcepoolPath: The resource pool for those placeholder machines, by inventory path.
    rkeConfig.cloudProvider.vsphereCloudProvider.workspace.server: The vCenter to provision on, by its `name` in `virtualCenters`.
    rkeConfig.dns: The add-on that resolves names inside the cluster.
    rkeConfig.dns.linearAutoscalerParams: Scales the DNS replicas with the cluster's size. Of the two ratios, the one that gives more replicas wins.
    rkeConfig.dns.linearAutoscalerParams.coresPerReplica: One DNS replica runs for this many CPU cores in the cluster.
    rkeConfig.dns.linearAutoscalerParams.max: The most DNS replicas, however large the cluster.
    rkeConfig.dns.linearAutoscalerParams.min: The fewest DNS replicas, however small the cluster.
    rkeConfig.dns.linearAutoscalerParams.nodesPerReplica: One DNS replica runs for this many nodes in the cluster.
    rkeConfig.dns.linearAutoscalerParams.preventSinglePointFailure: Keeps at least two replicas whenever there is more than one node.
    rkeConfig.dns.nodelocal: Runs a DNS cache on every node.
    rkeConfig.dns.nodelocal.ipAddress:
      description: The link-local address on which the cache listens, such as `169.254.20.10`. Setting it turns the cache on.
      format: ip
    rkeConfig.dns.options: Further settings of the add-on, such as its pods' priority class.
    rkeConfig.dns.provider:
      description: The DNS server to deploy, or `none` to bring your own.
      values: [coredns, kube-dns, none]
      ignoreCase: true
      default: coredns
    rkeConfig.dns.reverseCidrs: The ranges for which the cluster answers reverse lookups.
    rkeConfig.dns.tolerations:
      description: Taints that the DNS pods tolerate, in place of the defaults.
      like: ClusterV2#clusterAgentDeploymentCustomizations.appendTolerations
    rkeConfig.dns.updateStrategy: How the add-on's pods are replaced when it changes.
    rkeConfig.dns.updateStrategy.rollingUpdate: The pace of the `RollingUpdate` strategy.
    rkeConfig.dns.updateStrategy.rollingUpdate.maxSurge: { description: How many extra pods may run during an update., default: 1 }
    rkeConfig.dns.updateStrategy.rollingUpdate.maxUnavailable: { description: How many pods may be missing during an update., default: 1 }
    rkeConfig.dns.updateStrategy.strategy: Either `RollingUpdate`, a few pods at a time, or `Recreate`, all at once.
    rkeConfig.dns.upstreamNameservers: The resolvers for names outside the cluster. Without any, the nodes' own are used.
    rkeConfig.enableCriDockerd:
      description: Has the kubelet reach Docker through cri-dockerd, which Kubernetes 1.24 and later need.
      default: false
    rkeConfig.ignoreDockerVersion: { description: Goes ahead on nodes whose Docker version is unsupported., default: true }
    rkeConfig.ingress: The NGINX ingress controller that is deployed on the workers.
    rkeConfig.ingress.defaultBackend: { description: Deploys a service that answers requests matching no Ingress., default: true }
    rkeConfig.ingress.dnsPolicy:
      description: How the controller's pods resolve names.
      values: [ClusterFirst, ClusterFirstWithHostNet, Default, None]
      ignoreCase: true
    rkeConfig.ingress.httpPort:
      description: The port on the nodes for HTTP in `hostPort` mode. Defaults to 80.
      min: 0
      max: 65535
    rkeConfig.ingress.httpsPort:
      description: The port on the nodes for HTTPS in `hostPort` mode. Defaults to 443.
      min: 0
      max: 65535
    rkeConfig.ingress.networkMode:
      description: How the controller is exposed on the nodes. From Kubernetes 1.21, the default is `hostPort`.
      values: [hostPort, hostNetwork, none]
    rkeConfig.ingress.options: Entries for the NGINX controller's ConfigMap, such as `use-forwarded-headers`.
    rkeConfig.ingress.provider:
      description: The controller to deploy, or `none` to bring your own. Defaults to `nginx`.
      values: [nginx, none]
    rkeConfig.ingress.tolerations:
      description: Taints that the add-on's ingress pods tolerate, in place of the defaults.
      like: Cluster#rkeConfig.dns.tolerations
    rkeConfig.ingress.updateStrategy: { like: Cluster#rkeConfig.dns.updateStrategy }
    rkeConfig.ingress.updateStrategy.strategy: Either `RollingUpdate`, a few pods at a time, or `OnDelete`, only when you delete them.
    rkeConfig.kubernetesVersion:
      description: An RKE release that the server supports, such as `v1.30.14-rancher1-1`. Without it, the server's default is used.
      sample: v1.30.14-rancher1-1
    rkeConfig.monitoring: The metrics server behind `kubectl top` and pod autoscaling.
    rkeConfig.monitoring.options: Further command-line flags for the metrics server.
    rkeConfig.monitoring.provider: Either `metrics-server`, the default, or `none` to deploy nothing.
    rkeConfig.monitoring.replicas: How many pods of the metrics server run. Defaults to 1.
    rkeConfig.monitoring.tolerations:
      description: Taints that the metrics server tolerates, in place of the defaults.
      like: Cluster#rkeConfig.dns.tolerations
    rkeConfig.monitoring.updateStrategy: { like: Cluster#rkeConfig.dns.updateStrategy }
    rkeConfig.network: The CNI plugin that connects the pods, with its settings.
    rkeConfig.network.calicoNetworkProvider: Settings that apply when `plugin` is `calico`.
    rkeConfig.network.calicoNetworkProvider.cloudProvider: The cloud that Calico adapts its routing to, such as `aws` or `gce`.
    rkeConfig.network.canalNetworkProvider: Settings that apply when `plugin` is `canal`.
    rkeConfig.network.canalNetworkProvider.iface: The nodes' interface that carries pod traffic, such as `eth1`.
    rkeConfig.network.flannelNetworkProvider:
      description: Settings that apply when `plugin` is `flannel`.
      like: Cluster#rkeConfig.network.canalNetworkProvider
    rkeConfig.network.mtu:
      description: The packet size of the pod network, in bytes; Flannel takes none. 0 leaves it to the plugin.
      min: 0
      max: 9000
      default: 0
    rkeConfig.network.options: Settings specific to the plugin, such as `flannel_backend_type`.
    rkeConfig.network.plugin:
      description: The CNI to deploy, or `none` to bring your own. Defaults to `canal`; `weave` ends with Kubernetes 1.29.
      values: [canal, calico, flannel, weave, aci, none]
      ignoreCase: true
    rkeConfig.network.tolerations:
      description: Taints that the plugin's controller pods tolerate, in place of the defaults.
      like: Cluster#rkeConfig.dns.tolerations
    rkeConfig.network.weaveNetworkProvider: Settings that apply when `plugin` is `weave`.
    rkeConfig.network.weaveNetworkProvider.password:
      description: The shared secret with which Weave encrypts traffic between nodes.
      secret: Encrypts the pod network.
      mayBeEmpty: Weave then runs without encryption.
    rkeConfig.network.aciNetworkProvider: Cisco ACI settings for when `plugin` is `aci`, normally copied from the output of Cisco's `acc-provision`.
    rkeConfig.network.aciNetworkProvider.aep: The Attachable Entity Profile of the fabric ports that the nodes are plugged into.
    rkeConfig.network.aciNetworkProvider.apicHosts: The addresses of the APIC controllers that manage the fabric.
    rkeConfig.network.aciNetworkProvider.apicRefreshTickerAdjust: How many seconds before their expiry APIC subscriptions are renewed.
    rkeConfig.network.aciNetworkProvider.apicRefreshTime: Seconds for which an APIC subscription lasts. Defaults to `1200`.
    rkeConfig.network.aciNetworkProvider.apicSubscriptionDelay: The pause after each APIC subscription query, in milliseconds.
    rkeConfig.network.aciNetworkProvider.apicUserCrt: The base64-encoded certificate that identifies `apicUserName`.
    rkeConfig.network.aciNetworkProvider.apicUserKey: The base64-encoded private key that belongs to `apicUserCrt`.
    rkeConfig.network.aciNetworkProvider.apicUserName: The APIC account as which the plugin configures the fabric.
    rkeConfig.network.aciNetworkProvider.capic: Whether the controller is a Cloud APIC, as `true` or `false`. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.controllerLogLevel: How much the ACI controller pod logs, such as `debug`. Defaults to `info`.
    rkeConfig.network.aciNetworkProvider.disablePeriodicSnatGlobalInfoSync: With `true`, stops the regular reconciling of SNAT data with the nodes. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.disableWaitForNetwork: With `true`, starts pods before their network is confirmed ready. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.dropLogEnable: With `false`, stops logging dropped packets. Defaults to `true`.
    rkeConfig.network.aciNetworkProvider.durationWaitForNetwork: Seconds that a new pod waits for its network. Defaults to `210`.
    rkeConfig.network.aciNetworkProvider.enableEndpointSlice: With `true`, tracks Services through EndpointSlices instead of Endpoints. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.encapType:
      description: How pod traffic is wrapped between the nodes and the fabric.
      values: [vxlan, vlan]
    rkeConfig.network.aciNetworkProvider.epRegistry: The registry in which endpoints are recorded in overlay mode.
    rkeConfig.network.aciNetworkProvider.externDynamic: The range from which `LoadBalancer` Services get addresses automatically.
    rkeConfig.network.aciNetworkProvider.externStatic: The range from which `LoadBalancer` Services may request a fixed address.
    rkeConfig.network.aciNetworkProvider.gbpPodSubnet: The pod range that the group-based policy server uses in overlay mode.
    rkeConfig.network.aciNetworkProvider.hostAgentLogLevel: How much the agent on each node logs, such as `debug`. Defaults to `info`.
    rkeConfig.network.aciNetworkProvider.imagePullPolicy: When nodes pull the ACI images, such as `IfNotPresent`. Defaults to `Always`.
    rkeConfig.network.aciNetworkProvider.imagePullSecret:
      description: The Kubernetes Secret with the login for the registry of the ACI images.
      notSecret: The name of a Secret.
    rkeConfig.network.aciNetworkProvider.infraVlan: The id of the fabric's infrastructure VLAN, which carries OpFlex traffic.
    rkeConfig.network.aciNetworkProvider.installIstio: With `true`, the plugin deploys Istio's control plane. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.istioProfile: The Istio configuration that `installIstio` deploys. Defaults to `demo`.
    rkeConfig.network.aciNetworkProvider.kafkaBrokers: The Kafka servers with which endpoints are exchanged under Cloud APIC.
    rkeConfig.network.aciNetworkProvider.kafkaClientCrt: The certificate that the plugin presents to `kafkaBrokers`.
    rkeConfig.network.aciNetworkProvider.kafkaClientKey:
      description: The private key that belongs to `kafkaClientCrt`.
      secret: A TLS private key.
    rkeConfig.network.aciNetworkProvider.kubeApiVlan: The id of the VLAN for the nodes' own traffic, including the Kubernetes API.
    rkeConfig.network.aciNetworkProvider.l3out: The fabric's routed connection through which the cluster reaches outside networks.
    rkeConfig.network.aciNetworkProvider.l3outExternalNetworks: The external networks of `l3out` that may reach Service addresses.
    rkeConfig.network.aciNetworkProvider.maxNodesSvcGraph: How many nodes one service graph may spread traffic over. Defaults to `32`.
    rkeConfig.network.aciNetworkProvider.mcastRangeEnd: The last multicast address of the pool for VXLAN.
    rkeConfig.network.aciNetworkProvider.mcastRangeStart: The first multicast address of the pool for VXLAN.
    rkeConfig.network.aciNetworkProvider.mtuHeadRoom: Bytes taken off the uplink's MTU to leave room for encapsulation.
    rkeConfig.network.aciNetworkProvider.multusDisable: With `false`, runs alongside Multus. Defaults to `true`.
    rkeConfig.network.aciNetworkProvider.noPriorityClass: With `true`, runs the ACI pods without any priority class. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.nodePodIfEnable: With `true`, publishes pod interfaces as `NodePodIF` objects. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.nodeSubnet: The range of the nodes' addresses, written as gateway and prefix length.
    rkeConfig.network.aciNetworkProvider.nodeSvcSubnet: The range for the nodes' endpoints in service graphs, written as gateway and prefix length.
    rkeConfig.network.aciNetworkProvider.opflexClientSsl: With `false`, leaves OpFlex connections unencrypted. Defaults to `true`.
    rkeConfig.network.aciNetworkProvider.opflexDeviceDeleteTimeout: Seconds after which stale OpFlex devices are forgotten.
    rkeConfig.network.aciNetworkProvider.opflexLogLevel: How much the OpFlex agent logs, such as `debug`. Defaults to `info`.
    rkeConfig.network.aciNetworkProvider.opflexMode: How the OpFlex agent operates, such as `overlay` away from a physical fabric.
    rkeConfig.network.aciNetworkProvider.opflexServerPort: The TCP port of the OpFlex server in overlay mode.
    rkeConfig.network.aciNetworkProvider.overlayVrfName: The routing domain of the pods in overlay mode.
    rkeConfig.network.aciNetworkProvider.ovsMemoryLimit: The memory ceiling of the Open vSwitch container. Defaults to `1Gi`.
    rkeConfig.network.aciNetworkProvider.pbrTrackingNonSnat: With `true`, tracks the health of redirect targets for Services without SNAT too. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.podSubnetChunkSize: How many pod addresses a node is handed at a time. Defaults to `32`.
    rkeConfig.network.aciNetworkProvider.runGbpContainer: With `true`, runs the group-based policy server for overlay mode. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.runOpflexServerContainer: With `true`, runs an OpFlex server on the nodes for overlay mode. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.serviceMonitorInterval: Seconds between the probes that take failed nodes out of service pools. Defaults to `5`; `0` turns them off.
    rkeConfig.network.aciNetworkProvider.serviceVlan: The id of the VLAN that brings load-balanced traffic to the nodes.
    rkeConfig.network.aciNetworkProvider.snatContractScope: How far the contract for SNAT reaches in the fabric. Defaults to `global`.
    rkeConfig.network.aciNetworkProvider.snatNamespace: The namespace that holds the SNAT objects. Defaults to `aci-containers-system`.
    rkeConfig.network.aciNetworkProvider.snatPortRangeEnd: The highest source port that SNAT hands out. Defaults to `65000`.
    rkeConfig.network.aciNetworkProvider.snatPortRangeStart: The lowest source port that SNAT hands out. Defaults to `5000`.
    rkeConfig.network.aciNetworkProvider.snatPortsPerNode: How many SNAT ports each node is given. Defaults to `3000`.
    rkeConfig.network.aciNetworkProvider.sriovEnable: With `true`, gives pods SR-IOV virtual functions. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.subnetDomainName: The cloud subnet that the cluster runs in, as Cloud APIC names it.
    rkeConfig.network.aciNetworkProvider.systemId: Tells this cluster from others on the fabric, and goes into the names of its ACI objects.
    rkeConfig.network.aciNetworkProvider.tenant: The ACI tenant that receives the cluster's policy objects.
    rkeConfig.network.aciNetworkProvider.token: The UUID with which `acc-provision` marks one version of the configuration.
    rkeConfig.network.aciNetworkProvider.useAciAnywhereCrd: With `true`, installs the custom resources for ACI Anywhere. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.useAciCniPriorityClass: With `true`, runs the ACI pods under their own priority class. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.useClusterRole: With `false`, does without the plugin's cluster-wide role. Defaults to `true`.
    rkeConfig.network.aciNetworkProvider.useHostNetnsVolume: With `true`, mounts the host's network namespaces into the agent. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.useOpflexServerVolume: With `true`, mounts a volume for the OpFlex server's configuration. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.usePrivilegedContainer: With `true`, gives the ACI containers full privileges on the host. Defaults to `false`.
    rkeConfig.network.aciNetworkProvider.vmmController: The controller inside `vmmDomain` that stands for this cluster.
    rkeConfig.network.aciNetworkProvider.vmmDomain: The Virtual Machine Manager domain that represents the cluster in APIC.
    rkeConfig.network.aciNetworkProvider.vrfName: The routing domain in which the cluster's networks live.
    rkeConfig.network.aciNetworkProvider.vrfTenant: The ACI tenant that owns `vrfName`, often `common`.
    rkeConfig.nodes:
      description: Existing machines on which Kubernetes is installed over SSH.
      like: Cluster#rkeConfig.bastionHost
    rkeConfig.nodes.dockerSocket: Where Docker listens on the machine. Defaults to `/var/run/docker.sock`.
    rkeConfig.nodes.hostnameOverride: The node's name in Kubernetes. Defaults to its `address`.
    rkeConfig.nodes.internalAddress: The address for traffic between the cluster's components. Defaults to `address`.
    rkeConfig.nodes.labels: Kubernetes labels put on this node.
    rkeConfig.nodes.nodeId: The id of the node's object in Rancher.
    rkeConfig.nodes.roles:
      description: Which parts of Kubernetes the machine runs.
      values: [controlplane, etcd, worker]
      ignoreCase: true
    rkeConfig.nodes.user: The account to log in as, which needs access to Docker's socket.
    rkeConfig.prefixPath: A directory on Linux nodes below which Kubernetes' files are kept. Defaults to `/`.
    rkeConfig.privateRegistries: Logins for the registries from which system images are pulled.
    rkeConfig.privateRegistries.ecrCredentialPlugin: AWS keys with which short-lived logins to Amazon ECR are fetched.
    rkeConfig.privateRegistries.ecrCredentialPlugin.awsAccessKeyId: The id half of the IAM access key.
    rkeConfig.privateRegistries.ecrCredentialPlugin.awsSecretAccessKey: The secret half of the IAM access key.
    rkeConfig.privateRegistries.ecrCredentialPlugin.awsSessionToken: The token that comes with temporary AWS credentials.
    rkeConfig.privateRegistries.isDefault: { description: Pulls all system images from this registry., default: false }
    rkeConfig.privateRegistries.password: The password or access token of `user`.
    rkeConfig.privateRegistries.url: The registry's host with any port, such as `registry.example.com:5000`.
    rkeConfig.privateRegistries.user: The account as which images are pulled.
    rkeConfig.services: Settings for each of the Kubernetes components, which run as Docker containers.
    rkeConfig.services.etcd: The cluster's datastore and its backups, or an external etcd to use instead.
    rkeConfig.services.etcd.backupConfig: Recurring snapshots, kept on the etcd nodes and optionally in S3.
    rkeConfig.services.etcd.backupConfig.enabled: { description: Takes snapshots on the schedule., default: true }
    rkeConfig.services.etcd.backupConfig.intervalHours: { description: The time from one snapshot to the next., default: 12 }
    rkeConfig.services.etcd.backupConfig.retention: { description: How many snapshots are kept before the oldest is deleted., default: 6 }
    rkeConfig.services.etcd.backupConfig.s3BackupConfig: { like: ClusterV2#rkeConfig.etcd.s3Config }
    rkeConfig.services.etcd.backupConfig.s3BackupConfig.accessKey: The id half of the storage's access key. Without both halves, the nodes' IAM role is used.
    rkeConfig.services.etcd.backupConfig.s3BackupConfig.bucketName: The existing bucket that receives the snapshots.
    rkeConfig.services.etcd.backupConfig.s3BackupConfig.customCa:
      description: The CA to trust for the storage's TLS, as PEM that is then base64-encoded.
      format: base64
    rkeConfig.services.etcd.backupConfig.s3BackupConfig.secretKey: The secret half of the storage's access key.
    rkeConfig.services.etcd.backupConfig.safeTimestamp:
      description: Keeps colons out of snapshot names, for storage that rejects them.
      default: false
    rkeConfig.services.etcd.backupConfig.timeout: Seconds that taking one snapshot may last.
    rkeConfig.services.etcd.caCert: The PEM CA to trust for the external etcd at `externalUrls`.
    rkeConfig.services.etcd.cert: The PEM client certificate presented to an external etcd.
    rkeConfig.services.etcd.creation:
      description: The time between snapshots under the older `snapshot` mechanism. Defaults to `12h`.
      format: duration
    rkeConfig.services.etcd.externalUrls: The endpoints of an etcd that you run yourself, in place of etcd nodes.
    rkeConfig.services.etcd.gid: { description: The numeric group that etcd runs as., default: 0 }
    rkeConfig.services.etcd.image: A container image in place of the one that goes with `kubernetesVersion`.
    rkeConfig.services.etcd.key: The PEM private key that belongs to `cert`.
    rkeConfig.services.etcd.path: The key prefix under which Kubernetes stores its data in an external etcd.
    rkeConfig.services.etcd.retention:
      description: How long snapshots are kept under the older `snapshot` mechanism. Defaults to `72h`.
      format: duration
    rkeConfig.services.etcd.snapshot: Turns on the older snapshot mechanism, which `backupConfig` supersedes.
    rkeConfig.services.etcd.uid: { description: "The numeric user that etcd runs as, where 0 is root.", default: 0 }
    rkeConfig.services.kubeApi: The API server, with its admission, auditing and encryption.
    rkeConfig.services.kubeApi.admissionConfiguration: The file from which the API server configures its admission plugins.
    rkeConfig.services.kubeApi.admissionConfiguration.apiVersion:
      description: The schema version of that file.
      default: apiserver.config.k8s.io/v1
    rkeConfig.services.kubeApi.admissionConfiguration.kind: { description: The object type of that file., default: AdmissionConfiguration }
    rkeConfig.services.kubeApi.admissionConfiguration.plugins: One entry for each admission plugin that needs settings.
    rkeConfig.services.kubeApi.admissionConfiguration.plugins.configuration:
      description: The plugin's settings inline, with their own `apiVersion` and `kind`. They win over `path`.
      format: yaml
    rkeConfig.services.kubeApi.admissionConfiguration.plugins.name: The plugin to configure, such as `PodSecurity` or `EventRateLimit`.
    rkeConfig.services.kubeApi.admissionConfiguration.plugins.path: A file on the control plane nodes that holds the plugin's settings.
    rkeConfig.services.kubeApi.alwaysPullImages:
      description: Makes every new pod pull its images, so that cached private images need a login too.
      default: false
    rkeConfig.services.kubeApi.auditLog: A record of the requests that the API server handles.
    rkeConfig.services.kubeApi.auditLog.configuration: What is recorded, where, and how the files are rotated.
    rkeConfig.services.kubeApi.auditLog.configuration.format:
      description: "How entries are written: `json` or `legacy` for plain lines."
      default: json
    rkeConfig.services.kubeApi.auditLog.configuration.maxAge: { description: Days for which rotated files are kept., default: 30 }
    rkeConfig.services.kubeApi.auditLog.configuration.maxBackup: { description: How many rotated files are kept., default: 10 }
    rkeConfig.services.kubeApi.auditLog.configuration.maxSize: { description: Megabytes at which the file is rotated., default: 100 }
    rkeConfig.services.kubeApi.auditLog.configuration.path:
      description: The log file on the control plane nodes.
      default: /var/log/kube-audit/audit-log.json
    rkeConfig.services.kubeApi.auditLog.configuration.policy:
      description: "Which requests are recorded and in what detail: an object of kind `Policy`, with its `apiVersion`."
      format: yaml
    rkeConfig.services.kubeApi.auditLog.enabled: { description: Has the API server write the log., default: false }
    rkeConfig.services.kubeApi.eventRateLimit: Protects the API server from floods of Kubernetes events.
    rkeConfig.services.kubeApi.eventRateLimit.configuration:
      description: "Limits of your own: an object of kind `Configuration`, with its `apiVersion`."
      format: yaml
    rkeConfig.services.kubeApi.eventRateLimit.enabled: { description: Turns on the `EventRateLimit` admission plugin., default: false }
    rkeConfig.services.kubeApi.image: { like: Cluster#rkeConfig.services.etcd.image }
    rkeConfig.services.kubeApi.secretsEncryptionConfig: Encryption of Kubernetes Secrets before they reach etcd.
    rkeConfig.services.kubeApi.secretsEncryptionConfig.customConfig:
      description: "Your own providers and keys: an object of kind `EncryptionConfiguration`, with its `apiVersion`."
      format: yaml
      secret: Holds the keys that encrypt the cluster's Secrets.
    rkeConfig.services.kubeApi.secretsEncryptionConfig.enabled:
      description: Encrypts Secrets, with a generated key unless `customConfig` is given.
      default: false
    rkeConfig.services.kubeApi.serviceClusterIpRange:
      description: The range for Service addresses, the same on `kubeApi` and `kubeController`; two with a comma for dual stack. Defaults to `10.43.0.0/16`.
      sample: "10.43.0.0/16"
    rkeConfig.services.kubeApi.serviceNodePortRange:
      description: The ports from which `NodePort` Services are served. Defaults to `30000-32767`.
      sample: "30000-32767"
    rkeConfig.services.kubeController:
      description: The controller manager, which also divides the pod range among nodes.
      like: Cluster#rkeConfig.services.kubeApi
    rkeConfig.services.kubeController.clusterCidr:
      description: The range for pod addresses; two with a comma for dual stack. Defaults to `10.42.0.0/16`.
      sample: "10.42.0.0/16"
    rkeConfig.services.kubelet:
      description: The agent that runs pods on every node.
      like: Cluster#rkeConfig.services.kubeApi
    rkeConfig.services.kubelet.clusterDnsServer:
      description: The resolver that pods are given, inside the Service range. Defaults to `10.43.0.10`.
      sample: "10.43.0.10"
    rkeConfig.services.kubelet.clusterDomain:
      description: The DNS suffix of Services and pods. Defaults to `cluster.local`.
      sample: cluster.local
    rkeConfig.services.kubelet.failSwapOn: Refuses to start on a node that has swap turned on.
    rkeConfig.services.kubelet.generateServingCertificate:
      description: Gives each kubelet a certificate from the cluster's CA instead of a self-signed one.
      default: false
    rkeConfig.services.kubelet.infraContainerImage: The pause image that holds each pod's namespaces.
    rkeConfig.services.kubeproxy:
      description: The component that routes Service traffic on every node.
      like: Cluster#rkeConfig.services.kubeApi
    rkeConfig.services.scheduler:
      description: The component that picks a node for each pod.
      like: Cluster#rkeConfig.services.kubeApi
    rkeConfig.sshAgentAuth: { description: Logs in to all nodes with keys from the SSH agent., default: false }
    rkeConfig.sshCertPath: A file with a signed SSH certificate, for nodes that have none of their own.
    rkeConfig.sshKeyPath: The private key file for nodes that name none. Defaults to `~/.ssh/id_rsa`.
    rkeConfig.upgradeStrategy: How many nodes may be down during an upgrade, and whether they are drained.
    rkeConfig.upgradeStrategy.drain: { description: "Evicts a node's pods before upgrading it, instead of only cordoning it.", default: false }
    rkeConfig.upgradeStrategy.drainInput:
      description: How nodes are emptied when `drain` is on.
      like: ClusterV2#rkeConfig.upgradeStrategy.controlPlaneDrainOptions
    rkeConfig.upgradeStrategy.drainInput.deleteLocalData:
      description: Also evicts pods with `emptyDir` volumes, whose data is lost.
      default: false
    rkeConfig.upgradeStrategy.drainInput.gracePeriod:
      description: Seconds that a pod gets to shut down. -1 leaves that to the pod's own setting.
      default: -1
    rkeConfig.upgradeStrategy.drainInput.timeout:
      description: Seconds that draining one node may take.
      min: 1
      max: 10800
      default: 60
    rkeConfig.upgradeStrategy.maxUnavailableControlplane:
      description: How many control plane nodes may be down together, as a count or a percentage.
      default: "1"
    rkeConfig.upgradeStrategy.maxUnavailableWorker:
      description: How many workers may be down together, as a count or a percentage.
      default: 10%
    rkeConfig.winPrefixPath: A directory on Windows nodes below which Kubernetes' files are kept.

getCluster:
  description: Finds any cluster that Rancher manages by its display name, with its kubeconfig and registration commands.
  like: Cluster
  terraform: rancher2_cluster
  example: { name: production }
  properties:
    driver:
      description: What manages the cluster, such as `imported`, `rke2`, `k3s`, `AKS`, `EKS` or `GKE`.
      values: false
      ignoreCase: false
      sample: imported
    id: The management id, such as `c-m-abcd1234`, which every `clusterId` input takes.
    importedConfigs: { like: Cluster#importedConfig }
    kubeConfig: { secret: Holds an API token for the cluster. }
