MachineConfigV2:
  description: A blueprint for machines at one infrastructure provider. The machine pools of a `ClusterV2` refer to its `kind` and `name`.
  import: false
  example:
    generateName: main
    amazonec2Config:
      ami: ami-0123456789abcdef0
      region: eu-west-1
      zone: a
      instanceType: t3a.large
      vpcId: vpc-0123456789abcdef0
      subnetId: subnet-0123456789abcdef0
      securityGroups: [rancher-nodes]
  rules:
    - exactlyOne: [amazonec2Config, azureConfig, digitaloceanConfig, googleConfig, harvesterConfig, linodeConfig, nutanixConfig, openstackConfig, vsphereConfig]
  properties:
    fleetNamespace: The Fleet workspace that holds the config, which must be the cluster's too. Defaults to `fleet-default`.
    generateName: The stem of `name`, which becomes `nc-<generateName>-` and a random suffix.
    kind: The Kubernetes kind that follows from the provider, such as `Amazonec2Config`, for a pool's `machineConfig.kind`.
    name: The name that Kubernetes generated, for a pool's `machineConfig.name`.
    amazonec2Config: Builds the machines as Amazon EC2 instances.
    amazonec2Config.accessKey: The id half of an IAM access key. Prefer a `CloudCredential` on the cluster.
    amazonec2Config.ami: The id of the image to boot, which must exist in `region`.
    amazonec2Config.blockDurationMinutes: Reserves a Spot Instance for this long, in steps of 60 up to 360. The default, `0`, reserves nothing.
    amazonec2Config.deviceName: Where the image's root volume is attached, such as `/dev/sda1`.
    amazonec2Config.enablePrimaryIpv6: Pins the instance's first IPv6 address for its lifetime, but assigns none by itself. Defaults to false.
    amazonec2Config.encryptEbsVolume: Encrypts the root volume, with `kmsKey` where given. Defaults to false.
    amazonec2Config.endpoint: A host name or URL in place of the region's usual EC2 API.
    amazonec2Config.httpEndpoint:
      description: Whether the instance can use the metadata service at all.
      values: [enabled, disabled]
    amazonec2Config.httpProtocolIpv6:
      description: Whether the metadata service also answers over IPv6.
      values: [disabled, enabled]
    amazonec2Config.httpTokens:
      description: With `required`, the metadata service accepts only IMDSv2; with `optional`, also IMDSv1.
      values: [optional, required]
      notSecret: A mode of the metadata service.
    amazonec2Config.iamInstanceProfile: The instance profile, by name, that gives the machines their AWS role.
    amazonec2Config.insecureTransport: Calls a custom `endpoint` without TLS. Defaults to false.
    amazonec2Config.instanceType: The EC2 size of the machines. Defaults to `t3a.medium`.
    amazonec2Config.ipv6AddressCount: How many IPv6 addresses each machine gets. Defaults to `0`; `ipv6AddressOnly` needs at least one.
    amazonec2Config.ipv6AddressOnly: Gives the machines no IPv4 address, for IPv6-only subnets. Defaults to false.
    amazonec2Config.kmsKey:
      description: The id or ARN of the KMS key for `encryptEbsVolume`.
      notSecret: The id of a key.
    amazonec2Config.monitoring: Turns on CloudWatch's detailed monitoring. Defaults to false.
    amazonec2Config.openPorts: Ports opened to the whole internet in the security group, such as `443` or `53/udp`.
    amazonec2Config.privateAddressOnly: Gives the machines no public address. Defaults to false.
    amazonec2Config.region: Where in AWS the machines run, such as `eu-west-1`.
    amazonec2Config.requestSpotInstance: Runs the machines as Spot Instances, at up to `spotPrice`. Defaults to false.
    amazonec2Config.retries: How often a failed AWS call is repeated. Defaults to `5`; `-1` turns that off.
    amazonec2Config.rootSize: The size of the root volume, in GB. Defaults to `16`.
    amazonec2Config.secretKey: The secret half of the IAM access key. Prefer a `CloudCredential` on the cluster.
    amazonec2Config.securityGroupReadonly: Leaves the security groups as they are, without adding Rancher's rules. Defaults to false.
    amazonec2Config.securityGroups: The security groups of the machines, by name rather than id.
    amazonec2Config.sessionToken: The token that comes with temporary AWS credentials.
    amazonec2Config.spotPrice: The most to pay for a Spot Instance, in US dollars an hour. Defaults to `0.50`.
    amazonec2Config.sshKeyContents: A private key for logging in to the machines. Without it, one is generated for each.
    amazonec2Config.sshUser: The image's account for SSH logins. Defaults to `ubuntu`.
    amazonec2Config.subnetId: The subnet that the machines join, which must lie in `zone`.
    amazonec2Config.tags: AWS tags as one comma-separated list of alternating keys and values, such as `team,web,env,prod`.
    amazonec2Config.useEbsOptimizedInstance: Gives the machines dedicated bandwidth to EBS. Defaults to false.
    amazonec2Config.usePrivateAddress: Has Rancher connect to the private address even where there is a public one. Defaults to false.
    amazonec2Config.userdata: "The cloud-init data for first boot: the text itself, not a path."
    amazonec2Config.volumeType: The EBS class of the root volume, such as `gp3`. Defaults to `gp2`.
    amazonec2Config.vpcId: The VPC that holds the subnet and the security groups.
    amazonec2Config.zone: Only the letter of the availability zone, such as `a`.
    azureConfig: Builds the machines as Azure virtual machines.
    azureConfig.acceleratedNetworking: Gives the network interface SR-IOV, which `size` must support. Defaults to false.
    azureConfig.availabilitySet: The availability set that the machines join, created if missing. Defaults to `docker-machine`.
    azureConfig.availabilityZone: A zone number, such as `1`, in place of an availability set. Needs `managedDisks`, and a standard SKU for public addresses.
    azureConfig.clientId: The application id of a service principal. Prefer a `CloudCredential` on the cluster.
    azureConfig.clientSecret: The secret of that service principal. Prefer a `CloudCredential` on the cluster.
    azureConfig.customData: "The cloud-init data for first boot: the text itself, not a path."
    azureConfig.diskSize: The size of the system disk under `managedDisks`, in GB. Defaults to `30`.
    azureConfig.dns: The label for the public address's name under `cloudapp.azure.com`, unique in the region.
    azureConfig.dockerPort:
      description: The TCP port of the Docker daemon. Defaults to `2376`.
      min: 1
      max: 65535
    azureConfig.environment: Which Azure cloud to use, such as `AzureChinaCloud`. Defaults to `AzurePublicCloud`.
    azureConfig.faultDomainCount: Over how many racks a new availability set spreads machines. Defaults to `3`.
    azureConfig.image: What to boot, as `publisher:offer:sku:version` or a resource id. Defaults to `canonical:UbuntuServer:18.04-LTS:latest`.
    azureConfig.location: The Azure region of the machines. Defaults to `westus`.
    azureConfig.managedDisks: Uses managed disks instead of a storage account. Defaults to false.
    azureConfig.noPublicIp: Leaves the machines with a private address only. Defaults to false.
    azureConfig.nsg: The network security group of the machines, by name or resource id. Defaults to `docker-machine-nsg`.
    azureConfig.openPorts: Ports opened to the whole internet in the security group, such as `443` or `53/udp`.
    azureConfig.privateAddressOnly: Has no counterpart in the Azure driver; use `noPublicIp` to withhold the public address. Defaults to false.
    azureConfig.privateIpAddress:
      description: A fixed address inside the subnet, which suits only a pool of one machine.
      format: ip
    azureConfig.resourceGroup: The resource group for the machines, created if missing. Defaults to `docker-machine`.
    azureConfig.size: The Azure machine size, which sets CPUs and memory. Defaults to `Standard_D2_v2`.
    azureConfig.sshUser: The account created for SSH logins. Defaults to `docker-user`.
    azureConfig.staticPublicIp: Keeps the public address across stops and starts. Defaults to false.
    azureConfig.storageType: The storage class of the system disk, such as `Premium_LRS`. Defaults to `Standard_LRS`.
    azureConfig.subnet: The subnet of `vnet` that the machines join. Defaults to `docker-machine`.
    azureConfig.subnetPrefix:
      description: The private range for the subnet, if it has to be created. Defaults to `192.168.0.0/16`.
      format: cidr
    azureConfig.subscriptionId: The subscription in which the machines are created and billed.
    azureConfig.tags: Azure tags as one comma-separated list of alternating keys and values, such as `team,web,env,prod`.
    azureConfig.tenantId: The Entra ID directory that holds the service principal.
    azureConfig.updateDomainCount: Into how many maintenance groups a new availability set divides machines. Defaults to `5`.
    azureConfig.usePrivateIp: Has Rancher connect to the private address even where there is a public one. Defaults to false.
    azureConfig.usePublicIpStandardSku: Creates public addresses of the Standard tier, which `availabilityZone` needs. Defaults to false.
    azureConfig.vnet: The virtual network, as `name` or `resourceGroup:name`. Defaults to `docker-machine-vnet`.
    digitaloceanConfig: Builds the machines as DigitalOcean Droplets.
    digitaloceanConfig.accessToken: A personal access token that has write scope. Prefer a `CloudCredential` on the cluster.
    digitaloceanConfig.backups: Has DigitalOcean back up each Droplet, at extra cost. Defaults to false.
    digitaloceanConfig.image: The slug of the image to boot. Defaults to `ubuntu-22-04-x64`.
    digitaloceanConfig.ipv6: Gives each Droplet a public IPv6 address too. Defaults to false.
    digitaloceanConfig.monitoring: Installs DigitalOcean's metrics agent on each Droplet. Defaults to false.
    digitaloceanConfig.privateNetworking: Gives each Droplet an address on the private network. Defaults to false.
    digitaloceanConfig.region: The slug of the datacenter. Defaults to `nyc3`.
    digitaloceanConfig.size: The slug of the Droplet plan. Defaults to `s-1vcpu-1gb`.
    digitaloceanConfig.sshKeyContents: The private key that matches `sshKeyFingerprint`.
    digitaloceanConfig.sshKeyFingerprint: Picks an SSH key that the account already has, instead of generating one.
    digitaloceanConfig.sshPort:
      description: The TCP port on which the image's SSH listens. Defaults to `22`.
      min: 1
      max: 65535
    digitaloceanConfig.sshUser: The image's account for SSH logins. Defaults to `root`.
    digitaloceanConfig.tags: DigitalOcean tags for each Droplet, separated by commas.
    digitaloceanConfig.userdata: "The cloud-init data for first boot: the text itself, not a path."
    googleConfig:
      description: Builds the machines on Google Compute Engine. Needs Rancher 2.12 or later.
      rules:
        - requires: [openPorts, externalFirewallRulePrefix]
    googleConfig.address: A reserved external address to attach, by name or value.
    googleConfig.authEncodedJson:
      description: The contents of a service account's key file. Prefer a `CloudCredential` on the cluster.
      format: json
    googleConfig.diskSize: The size of the boot disk, in GB.
    googleConfig.diskType: The kind of boot disk, such as `pd-standard`, `pd-balanced` or `pd-ssd`.
    googleConfig.externalFirewallRulePrefix: The start of the name of the firewall rule that exposes `openPorts`.
    googleConfig.internalFirewallRulePrefix: The start of the name of the firewall rule that lets the machines reach each other.
    googleConfig.machineImage: The image to boot, by its path, such as `ubuntu-os-cloud/global/images/<name>`.
    googleConfig.machineType: The Compute Engine size of the machines, such as `e2-standard-4`.
    googleConfig.network: The VPC network that the machines join, such as `default`.
    googleConfig.openPorts: Ports opened to the whole internet, such as `443` or `53/udp`.
    googleConfig.preemptable: Uses cheaper machines that Google may stop at any time.
    googleConfig.project: The id of the Google Cloud project that owns the machines.
    googleConfig.scopes: The Google APIs that the machines may call, as scope URLs separated by commas.
    googleConfig.subNetwork: The subnetwork of `network` that the machines join.
    googleConfig.tags: Network tags, separated by commas, by which firewall rules select the machines.
    googleConfig.useExisting: Would adopt a machine instead of creating one, but Rancher does not support that.
    googleConfig.useInternalIp: Has Rancher connect to the internal address even where there is an external one.
    googleConfig.useInternalIpOnly: Gives the machines no external address.
    googleConfig.userData: "The cloud-init data for first boot: the text itself, not a path."
    googleConfig.username: The account that Rancher uses for SSH logins.
    googleConfig.vmLabels: Google Cloud labels as one comma-separated list of alternating keys and values, such as `team,web,env,prod`.
    googleConfig.zone: Where the machines run, in full, such as `europe-west1-b`.
    harvesterConfig:
      description: Builds the machines on a Harvester cluster.
      rules:
        - exactlyOne: [diskInfo, imageName]
        - conflicts: [diskInfo, diskSize]
        - conflicts: [diskInfo, diskBus]
        - exactlyOne: [networkInfo, networkName]
        - conflicts: [networkInfo, networkModel]
    harvesterConfig.cpuCount: The virtual CPUs of each machine. Defaults to `2`.
    harvesterConfig.diskBus:
      description: How the single disk is attached, such as `virtio`.
      deprecated: Describe the disks in `diskInfo`.
    harvesterConfig.diskInfo:
      description: A list under `disks`, each with an `imageName` or `storageClassName`, a `size` in GiB and a `bootOrder`.
      format: json
    harvesterConfig.diskSize:
      description: The size of the single disk, in GiB.
      deprecated: Give each disk its `size` in `diskInfo`.
    harvesterConfig.imageName:
      description: The image to boot, as `namespace/name`.
      deprecated: Give the boot disk an `imageName` in `diskInfo`.
    harvesterConfig.memorySize: The memory of each machine, in GiB. Defaults to `4`.
    harvesterConfig.networkData: The network configuration for cloud-init, either plain or base64-encoded.
    harvesterConfig.networkInfo:
      description: A list under `interfaces`, each with a `networkName` in the form `namespace/name`.
      format: json
    harvesterConfig.networkModel:
      description: The kind of the single network card, such as `virtio`.
      deprecated: Describe the interfaces in `networkInfo`.
    harvesterConfig.networkName:
      description: The single network to join, as `namespace/name`.
      deprecated: Give each interface its `networkName` in `networkInfo`.
    harvesterConfig.reservedMemorySize: The part of the memory kept back for virtualization overhead, in MiB.
    harvesterConfig.sshPassword: The password of `sshUser`, for images that take no key.
    harvesterConfig.sshUser: The image's account for SSH logins, such as `ubuntu`.
    harvesterConfig.userData: The cloud-init data, either plain or base64-encoded. It must install and start `qemu-guest-agent` where the image lacks it.
    harvesterConfig.vmAffinity: A Kubernetes `Affinity` that places the machines on Harvester's hosts, as plain or base64-encoded JSON.
    harvesterConfig.vmNamespace: The namespace on the Harvester cluster that holds the machines.
    linodeConfig: Builds the machines as Linode instances.
    linodeConfig.authorizedUsers: Linode accounts, separated by commas, whose SSH keys may log in as root.
    linodeConfig.createPrivateIp: Gives each instance an address on the datacenter's private network. Defaults to false.
    linodeConfig.dockerPort:
      description: The TCP port of the Docker daemon. Defaults to `2376`.
      min: 1
      max: 65535
    linodeConfig.image: The id of the image to boot. Defaults to `linode/ubuntu18.04`.
    linodeConfig.instanceType: The Linode plan of the machines. Defaults to `g6-standard-4`.
    linodeConfig.label: What the instance is called in Linode, in place of the machine's name.
    linodeConfig.region: The id of the datacenter. Defaults to `us-east`.
    linodeConfig.rootPass: The password of the root account. Without it, a random one is set.
    linodeConfig.sshPort:
      description: The TCP port on which the image's SSH listens. Defaults to `22`.
      min: 1
      max: 65535
    linodeConfig.sshUser: The image's account for SSH logins.
    linodeConfig.stackscript: A StackScript to run on first boot, by id or as `username/label`.
    linodeConfig.stackscriptData:
      description: Values for the fields that `stackscript` declares, keyed by field name.
      format: json
    linodeConfig.swapSize: The size of the swap disk, in MB. Defaults to `512`.
    linodeConfig.tags: Linode tags for each instance, separated by commas.
    linodeConfig.token: A personal access token for Linode's API. Prefer a `CloudCredential` on the cluster.
    linodeConfig.uaPrefix: Text put at the front of the `User-Agent` header on calls to Linode.
    nutanixConfig:
      description: Builds the machines on Nutanix AHV, through Prism Central.
      like: CloudCredential#nutanixCredentialConfig
    nutanixConfig.bootType:
      description: The firmware that the machines boot with. Defaults to `legacy`, which is BIOS.
      values: [legacy, uefi]
      ignoreCase: true
    nutanixConfig.cloudInit: The cloud-config text that is applied on first boot.
    nutanixConfig.cluster: The Nutanix cluster that runs the machines, by name.
    nutanixConfig.diskSize: The size of a second disk, in GiB. The default, `0`, adds none.
    nutanixConfig.insecure: Skips verification of Prism Central's TLS certificate. Defaults to false.
    nutanixConfig.project: The Prism Central project that owns the machines, by name.
    nutanixConfig.storageContainer: Where the second disk is stored, by UUID.
    nutanixConfig.timeout: Seconds to wait for each Nutanix task. Defaults to `300`.
    nutanixConfig.vmCategories: Prism Central categories for the machines, each as `key=value`.
    nutanixConfig.vmCores: The cores in each of the `vmCpus`. Defaults to `1`.
    nutanixConfig.vmCpuPassthrough: Shows the guest all features of the host's CPU, as nested virtualization needs. Defaults to false.
    nutanixConfig.vmCpus: The virtual CPU sockets of each machine. Defaults to `2`.
    nutanixConfig.vmGpus: The GPUs that each machine gets, by device name.
    nutanixConfig.vmImage: The disk image, by name, that is cloned as the boot disk.
    nutanixConfig.vmImageSize: Grows the boot disk to this size, in GiB. The default, `0`, keeps the image's.
    nutanixConfig.vmMem: The memory of each machine, in MB. Defaults to `2048`.
    nutanixConfig.vmNetworks: The subnets to join, by name or UUID, with one network card for each.
    nutanixConfig.vmSerialPort: Adds a serial port, which some cloud images need to boot. Defaults to false.
    openstackConfig:
      description: Builds the machines as OpenStack instances.
      rules:
        - exactlyOne: [flavorId, flavorName]
        - exactlyOne: [imageId, imageName]
        - conflicts: [netId, netName]
        - together: [keypairName, privateKeyFile]
    openstackConfig.activeTimeout: Seconds to wait for a new instance to turn active. Defaults to `200`.
    openstackConfig.applicationCredentialId:
      description: Logs in with this application credential instead of a password. Goes with `applicationCredentialSecret`.
      notSecret: An id that is useless without its secret.
    openstackConfig.applicationCredentialName:
      description: An application credential of `username` by name, as an alternative to its id.
      notSecret: A name that is useless without its secret.
    openstackConfig.applicationCredentialSecret: The secret that Keystone issued with the application credential.
    openstackConfig.authUrl:
      description: The Keystone endpoint, such as `https://keystone.example.com:5000/v3`.
      format: url
    openstackConfig.availabilityZone: The compute zone in which the instances run, such as `nova`.
    openstackConfig.bootFromVolume: Boots from a Cinder volume of `volumeSize` instead of the flavor's disk. Defaults to false.
    openstackConfig.cacert: "PEM certificates to trust for OpenStack's endpoints: the text itself, not a path."
    openstackConfig.configDrive: Delivers metadata and user data on an attached disk. Defaults to false.
    openstackConfig.domainId: The Keystone domain of both user and project by id, as an alternative to `domainName`.
    openstackConfig.domainName: The Keystone domain of both user and project by name, as an alternative to `domainId`.
    openstackConfig.endpointType:
      description: Which of the catalog's addresses are used for each service.
      values: [publicURL, internalURL, adminURL]
    openstackConfig.flavorId: The size of the instances, by the flavor's id.
    openstackConfig.flavorName: The size of the instances, by the flavor's name, such as `m1.large`.
    openstackConfig.floatingIpPool: The external network, by name, from which each instance gets a floating IP.
    openstackConfig.imageId: The Glance image to boot, by id.
    openstackConfig.imageName: The Glance image to boot, by name.
    openstackConfig.insecure: Skips verification of OpenStack's TLS certificates. Defaults to false.
    openstackConfig.ipVersion: Whether Rancher connects to an instance's IPv4 (`4`, the default) or IPv6 (`6`) address.
    openstackConfig.keypairName: An existing Nova key pair for SSH. Without it, one is generated for each instance.
    openstackConfig.netId: The network that the instances join, by id.
    openstackConfig.netName: The network that the instances join, by name.
    openstackConfig.novaNetwork: Uses Nova's legacy networking, for clouds without Neutron. Defaults to false.
    openstackConfig.password: The Keystone password of `username`. Prefer a `CloudCredential` on the cluster.
    openstackConfig.privateKeyFile: "The private key of `keypairName`: the text itself, not a path."
    openstackConfig.region: The OpenStack region whose endpoints are used, such as `RegionOne`.
    openstackConfig.secGroups: The security groups of the instances, by name and separated by commas.
    openstackConfig.serverGroupId: A server group, by id, whose affinity policy places the instances.
    openstackConfig.serverGroupName: A server group, by name, whose affinity policy places the instances.
    openstackConfig.sshPort:
      description: The TCP port on which the image's SSH listens. Defaults to `22`.
      min: 1
      max: 65535
    openstackConfig.sshUser: The image's account for SSH logins. Defaults to `root`.
    openstackConfig.tenantDomainId: The project's domain by id, where it differs from the user's.
    openstackConfig.tenantDomainName: The project's domain by name, where it differs from the user's.
    openstackConfig.tenantId: The project that owns the instances by id, as an alternative to `tenantName`.
    openstackConfig.tenantName: The project that owns the instances by name, as an alternative to `tenantId`.
    openstackConfig.userDataFile: "The cloud-init data for first boot: the text itself, not a path."
    openstackConfig.userDomainId: The user's domain by id, where it differs from the project's.
    openstackConfig.userDomainName: The user's domain by name, where it differs from the project's.
    openstackConfig.username: The OpenStack account that creates the instances.
    openstackConfig.volumeDevicePath: Where the volume is attached, such as `/dev/vdb`. Without it, OpenStack chooses.
    openstackConfig.volumeId: An existing Cinder volume to use instead of a new one.
    openstackConfig.volumeName: What the Cinder volume for the instance is called.
    openstackConfig.volumeSize: The size of the volume, in GiB. Needed with `bootFromVolume`.
    openstackConfig.volumeType: The Cinder type of the volume. Needed where the cloud has no default one.
    vsphereConfig:
      description: Builds the machines on VMware vSphere.
      like: CloudCredential#vsphereCredentialConfig
    vsphereConfig.boot2dockerUrl: The ISO to boot when `creationType` is `legacy`. Defaults to the latest RancherOS image.
    vsphereConfig.cfgparams: Advanced settings of the machines, each as `key=value`, such as `disk.enableUUID=TRUE`.
    vsphereConfig.cloneFrom: The machine, template or library item to copy, according to `creationType`.
    vsphereConfig.cloudConfig: "The cloud-config for first boot, delivered on an ISO: the text itself, not a path."
    vsphereConfig.cloudinit: The location of a cloud-init file that RancherOS is told about through `guestinfo`.
    vsphereConfig.contentLibrary: The library that holds `cloneFrom`, when `creationType` is `library`.
    vsphereConfig.cpuCount: The virtual CPUs of each machine. Defaults to `2`.
    vsphereConfig.creationType:
      description: "What machines are made from: a `template` (the default), another `vm`, a content `library` item, or an ISO (`legacy`)."
      values: [template, vm, library, legacy]
      ignoreCase: true
    vsphereConfig.customAttributes: Values for vCenter's custom attributes, each as `<attribute key>=<value>`, where the key is a number.
    vsphereConfig.datacenter: The datacenter in which the machines are created, by name or inventory path.
    vsphereConfig.datastore: The datastore for the machines' disks, as an alternative to `datastoreCluster`.
    vsphereConfig.datastoreCluster: A datastore cluster in which Storage DRS places the machines' disks.
    vsphereConfig.diskSize: The size of each machine's disk, in MB. Defaults to `20480`.
    vsphereConfig.folder: An existing VM folder of the datacenter that receives the machines.
    vsphereConfig.gracefulShutdownTimeout: Seconds that a machine gets to shut down before it is destroyed. With `0`, it is destroyed at once.
    vsphereConfig.hostsystem: The ESXi host for the machines. Leave it out to let DRS choose.
    vsphereConfig.memorySize: The memory of each machine, in MB. Defaults to `2048`.
    vsphereConfig.networks: The port groups to join, with one network card for each.
    vsphereConfig.os: The guest's operating system, `linux` (the default) or `windows`.
    vsphereConfig.pool: The resource pool that the machines draw on, by inventory path.
    vsphereConfig.sshPassword: The password of `sshUser`, used to upload a key to the machine. Defaults to `tcuser`.
    vsphereConfig.sshPort:
      description: The TCP port on which the image's SSH listens. Defaults to `22`.
      min: 1
      max: 65535
    vsphereConfig.sshUser: The image's account for SSH logins. Defaults to `docker`.
    vsphereConfig.sshUserGroup: The group that owns the uploaded SSH keys. Defaults to `staff`.
    vsphereConfig.tags: vSphere tags for the machines, by their `urn:` ids rather than names.
    vsphereConfig.vappIpAllocationPolicy:
      description: How the vApp's machines are given their addresses.
      values: [dhcp, fixed, transient, fixedAllocated]
      ignoreCase: true
    vsphereConfig.vappIpProtocol:
      description: The IP family of the addresses that the vApp assigns.
      values: [IPv4, IPv6]
      ignoreCase: true
    vsphereConfig.vappProperties: Entries for the guest's OVF environment, each as `key=value`.
    vsphereConfig.vappTransport:
      description: "How the OVF environment reaches the guest: on a CD image or through VMware Tools."
      values: [com.vmware.guestInfo, iso]
      ignoreCase: true
