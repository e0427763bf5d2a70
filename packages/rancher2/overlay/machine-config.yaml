MachineConfigV2:
  description: A blueprint for machines at one infrastructure provider. The machine pools of a `ClusterV2` refer to its `kind` and `name`.
  terraform: rancher2_machine_config_v2
  id: "{fleetNamespace}/{name}"
  import: false
  example:
    generateName: main
    digitaloceanConfig: { image: ubuntu-24-04-x64, region: fra1, size: s-4vcpu-8gb }
  rules:
    - exactlyOne: [amazonec2Config, azureConfig, digitaloceanConfig, googleConfig, harvesterConfig, linodeConfig, nutanixConfig, openstackConfig, vsphereConfig]
  properties:
    fleetNamespace: { description: "The Fleet workspace that holds the config, which must be the cluster's too.", default: fleet-default }
    generateName: The stem of `name`, which becomes `nc-<generateName>-` and a random suffix.
    kind: The Kubernetes kind that follows from the provider, such as `Amazonec2Config`, for a pool's `machineConfig.kind`.
    name: The name that Kubernetes generated, for a pool's `machineConfig.name`.
    amazonec2Config: Builds the machines as Amazon EC2 instances.
    amazonec2Config.accessKey: The id half of an IAM access key. Prefer a `CloudCredential` on the cluster.
    amazonec2Config.ami: The id of the image to boot, which must exist in `region`.
    amazonec2Config.blockDurationMinutes:
      description: Reserves a Spot Instance for this long, in steps of 60 up to 360. `0` reserves nothing.
      default: "0"
    amazonec2Config.deviceName: Where the image's root volume is attached, such as `/dev/sda1`.
    amazonec2Config.enablePrimaryIpv6:
      description: Pins the instance's first IPv6 address for its lifetime, but assigns none by itself.
      default: false
    amazonec2Config.encryptEbsVolume: { description: "Encrypts the root volume, with `kmsKey` where given.", default: false }
    amazonec2Config.endpoint: A host name or URL in place of the region's usual EC2 API.
    amazonec2Config.httpEndpoint:
      description: Whether the instance can use the metadata service at all.
      values: [enabled, disabled]
    amazonec2Config.httpProtocolIpv6:
      description: Whether the metadata service also answers over IPv6.
      values: [disabled, enabled]
      default: ""
    amazonec2Config.httpTokens:
      description: With `required`, the metadata service accepts only IMDSv2; with `optional`, also IMDSv1.
      values: [optional, required]
      notSecret: A mode of the metadata service.
    amazonec2Config.iamInstanceProfile: The instance profile, by name, that gives the machines their AWS role.
    amazonec2Config.insecureTransport: { description: Calls a custom `endpoint` without TLS., default: false }
    amazonec2Config.instanceType: { description: The EC2 size of the machines., default: t3a.medium }
    amazonec2Config.ipv6AddressCount:
      description: How many IPv6 addresses each machine gets. `ipv6AddressOnly` needs at least one.
      default: "0"
    amazonec2Config.ipv6AddressOnly: { description: "Gives the machines no IPv4 address, for IPv6-only subnets.", default: false }
    amazonec2Config.kmsKey:
      description: The id or ARN of the KMS key for `encryptEbsVolume`.
      notSecret: The id of a key.
    amazonec2Config.monitoring: { description: Turns on CloudWatch's detailed monitoring., default: false }
    amazonec2Config.openPorts: Ports opened to the whole internet in the security group, such as `443` or `53/udp`.
    amazonec2Config.privateAddressOnly: { description: Gives the machines no public address., default: false }
    amazonec2Config.region: Where in AWS the machines run, such as `eu-west-1`.
    amazonec2Config.requestSpotInstance: { description: "Runs the machines as Spot Instances, at up to `spotPrice`.", default: false }
    amazonec2Config.retries: { description: How often a failed AWS call is repeated. `-1` turns that off., default: "5" }
    amazonec2Config.rootSize: { description: "The size of the root volume, in GB.", default: "16" }
    amazonec2Config.secretKey: The secret half of the IAM access key. Prefer a `CloudCredential` on the cluster.
    amazonec2Config.securityGroupReadonly: { description: "Leaves the security groups as they are, without adding Rancher's rules.", default: false }
    amazonec2Config.securityGroups: The security groups of the machines, by name rather than id.
    amazonec2Config.sessionToken: The token that comes with temporary AWS credentials.
    amazonec2Config.spotPrice: { description: "The most to pay for a Spot Instance, in US dollars an hour.", default: "0.50" }
    amazonec2Config.sshKeyContents: A private key for logging in to the machines. Without it, one is generated for each.
    amazonec2Config.sshUser: { description: The image's account for SSH logins., default: ubuntu }
    amazonec2Config.subnetId: The subnet that the machines join, which must lie in `zone`.
    amazonec2Config.tags: AWS tags as one comma-separated list of alternating keys and values, such as `team,web,env,prod`.
    amazonec2Config.useEbsOptimizedInstance: { description: Gives the machines dedicated bandwidth to EBS., default: false }
    amazonec2Config.usePrivateAddress: { description: Has Rancher connect to the private address even where there is a public one., default: false }
    amazonec2Config.userdata: "The cloud-init data for first boot: the text itself, not a path."
    amazonec2Config.volumeType: { description: "The EBS class of the root volume, such as `gp3`.", default: gp2 }
    amazonec2Config.vpcId: The VPC that holds the subnet and the security groups.
    amazonec2Config.zone: Only the letter of the availability zone, such as `a`.
    azureConfig: Builds the machines as Azure virtual machines.
    azureConfig.acceleratedNetworking: { description: "Gives the network interface SR-IOV, which `size` must support.", default: false }
    azureConfig.availabilitySet: { description: "The availability set that the machines join, created if missing.", default: docker-machine }
    azureConfig.availabilityZone:
      description: A zone number, such as `1`, in place of an availability set. Needs `managedDisks`, and a standard SKU for public addresses.
      default: ""
    azureConfig.clientId: The application id of a service principal. Prefer a `CloudCredential` on the cluster.
    azureConfig.clientSecret: The secret of that service principal. Prefer a `CloudCredential` on the cluster.
    azureConfig.customData: "The cloud-init data for first boot: the text itself, not a path."
    azureConfig.diskSize: { description: "The size of the system disk under `managedDisks`, in GB.", default: "30" }
    azureConfig.dns: The label for the public address's name under `cloudapp.azure.com`, unique in the region.
    azureConfig.dockerPort:
      description: The TCP port of the Docker daemon.
      min: 1
      max: 65535
      default: "2376"
    azureConfig.environment: { description: "Which Azure cloud to use, such as `AzureChinaCloud`.", default: AzurePublicCloud }
    azureConfig.faultDomainCount: { description: Over how many racks a new availability set spreads machines., default: "3" }
    azureConfig.image:
      description: What to boot, as `publisher:offer:sku:version` or a resource id.
      default: canonical:UbuntuServer:18.04-LTS:latest
    azureConfig.location: { description: The Azure region of the machines., default: westus }
    azureConfig.managedDisks: { description: Uses managed disks instead of a storage account., default: false }
    azureConfig.noPublicIp: { description: Leaves the machines with a private address only., default: false }
    azureConfig.nsg: { description: "The network security group of the machines, by name or resource id.", default: docker-machine-nsg }
    azureConfig.openPorts: Ports opened to the whole internet in the security group, such as `443` or `53/udp`.
    azureConfig.privateAddressOnly:
      description: Has no counterpart in the Azure driver; use `noPublicIp` to withhold the public address.
      default: false
    azureConfig.privateIpAddress:
      description: A fixed address inside the subnet, which suits only a pool of one machine.
      format: ip
    azureConfig.resourceGroup: { description: "The resource group for the machines, created if missing.", default: docker-machine }
    azureConfig.size: { description: "The Azure machine size, which sets CPUs and memory.", default: Standard_D2_v2 }
    azureConfig.sshUser: { description: The account created for SSH logins., default: docker-user }
    azureConfig.staticPublicIp: { description: Keeps the public address across stops and starts., default: false }
    azureConfig.storageType: { description: "The storage class of the system disk, such as `Premium_LRS`.", default: Standard_LRS }
    azureConfig.subnet: { description: The subnet of `vnet` that the machines join., default: docker-machine }
    azureConfig.subnetPrefix:
      description: The private range for the subnet, if it has to be created.
      format: cidr
      default: 192.168.0.0/16
    azureConfig.subscriptionId: The subscription in which the machines are created and billed.
    azureConfig.tags:
      description: Azure tags as one comma-separated list of alternating keys and values, such as `team,web,env,prod`.
      default: ""
    azureConfig.tenantId: The Entra ID directory that holds the service principal.
    azureConfig.updateDomainCount: { description: Into how many maintenance groups a new availability set divides machines., default: "5" }
    azureConfig.usePrivateIp: { description: Has Rancher connect to the private address even where there is a public one., default: false }
    azureConfig.usePublicIpStandardSku:
      description: Creates public addresses of the Standard tier, which `availabilityZone` needs.
      default: false
    azureConfig.vnet: { description: "The virtual network, as `name` or `resourceGroup:name`.", default: docker-machine-vnet }
    digitaloceanConfig: Builds the machines as DigitalOcean Droplets.
    digitaloceanConfig.accessToken: A personal access token that has write scope. Prefer a `CloudCredential` on the cluster.
    digitaloceanConfig.backups: { description: "Has DigitalOcean back up each Droplet, at extra cost.", default: false }
    digitaloceanConfig.image: { description: The slug of the image to boot., default: ubuntu-22-04-x64 }
    digitaloceanConfig.ipv6: { description: Gives each Droplet a public IPv6 address too., default: false }
    digitaloceanConfig.monitoring: { description: Installs DigitalOcean's metrics agent on each Droplet., default: false }
    digitaloceanConfig.privateNetworking: { description: Gives each Droplet an address on the private network., default: false }
    digitaloceanConfig.region: { description: The slug of the datacenter., default: nyc3 }
    digitaloceanConfig.size: { description: The slug of the Droplet plan., default: s-1vcpu-1gb }
    digitaloceanConfig.sshKeyContents: The private key that matches `sshKeyFingerprint`.
    digitaloceanConfig.sshKeyFingerprint: Picks an SSH key that the account already has, instead of generating one.
    digitaloceanConfig.sshPort:
      description: The TCP port on which the image's SSH listens.
      min: 1
      max: 65535
      default: "22"
    digitaloceanConfig.sshUser: { description: The image's account for SSH logins., default: root }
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
    harvesterConfig.cpuCount: { description: The virtual CPUs of each machine., default: "2" }
    harvesterConfig.diskBus:
      description: How the single disk is attached, such as `virtio`.
      deprecated: Describe the disks in `diskInfo`.
    harvesterConfig.diskInfo:
      description: A list under `disks`, each with an `imageName` or `storageClassName`, a `size` in GiB and a `bootOrder`.
      format: json
    harvesterConfig.diskSize:
      description: The size of the single disk, in GiB.
      deprecated: Give each disk its `size` in `diskInfo`.
      default: "0"
    harvesterConfig.imageName:
      description: The image to boot, as `namespace/name`.
      deprecated: Give the boot disk an `imageName` in `diskInfo`.
    harvesterConfig.memorySize: { description: "The memory of each machine, in GiB.", default: "4" }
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
    linodeConfig.createPrivateIp: { description: Gives each instance an address on the datacenter's private network., default: false }
    linodeConfig.dockerPort:
      description: The TCP port of the Docker daemon.
      min: 1
      max: 65535
      default: "2376"
    linodeConfig.image: { description: The id of the image to boot., default: linode/ubuntu18.04 }
    linodeConfig.instanceType: { description: The Linode plan of the machines., default: g6-standard-4 }
    linodeConfig.label: What the instance is called in Linode, in place of the machine's name.
    linodeConfig.region: { description: The id of the datacenter., default: us-east }
    linodeConfig.rootPass: The password of the root account. Without it, a random one is set.
    linodeConfig.sshPort:
      description: The TCP port on which the image's SSH listens.
      min: 1
      max: 65535
      default: "22"
    linodeConfig.sshUser: The image's account for SSH logins.
    linodeConfig.stackscript: A StackScript to run on first boot, by id or as `username/label`.
    linodeConfig.stackscriptData:
      description: Values for the fields that `stackscript` declares, keyed by field name.
      format: json
    linodeConfig.swapSize: { description: "The size of the swap disk, in MB.", default: "512" }
    linodeConfig.tags: Linode tags for each instance, separated by commas.
    linodeConfig.token: A personal access token for Linode's API. Prefer a `CloudCredential` on the cluster.
    linodeConfig.uaPrefix: Text put at the front of the `User-Agent` header on calls to Linode.
    nutanixConfig:
      description: Builds the machines on Nutanix AHV, through Prism Central.
      like: CloudCredential#nutanixCredentialConfig
    nutanixConfig.bootType:
      description: The firmware that the machines boot with, where `legacy` is BIOS.
      values: [legacy, uefi]
      ignoreCase: true
      default: legacy
    nutanixConfig.cloudInit: The cloud-config text that is applied on first boot.
    nutanixConfig.cluster: The Nutanix cluster that runs the machines, by name.
    nutanixConfig.diskSize: { description: "The size of a second disk, in GiB. `0` adds none.", default: "0" }
    nutanixConfig.insecure: { description: Skips verification of Prism Central's TLS certificate., default: false }
    nutanixConfig.project: The Prism Central project that owns the machines, by name.
    nutanixConfig.storageContainer: Where the second disk is stored, by UUID.
    nutanixConfig.timeout: { description: Seconds to wait for each Nutanix task., default: "300" }
    nutanixConfig.vmCategories: Prism Central categories for the machines, each as `key=value`.
    nutanixConfig.vmCores: { description: The cores in each of the `vmCpus`., default: "1" }
    nutanixConfig.vmCpuPassthrough: { description: "Shows the guest all features of the host's CPU, as nested virtualization needs.", default: false }
    nutanixConfig.vmCpus: { description: The virtual CPU sockets of each machine., default: "2" }
    nutanixConfig.vmGpus: The GPUs that each machine gets, by device name.
    nutanixConfig.vmImage: The disk image, by name, that is cloned as the boot disk.
    nutanixConfig.vmImageSize: { description: "Grows the boot disk to this size, in GiB. `0` keeps the image's.", default: "0" }
    nutanixConfig.vmMem: { description: "The memory of each machine, in MB.", default: "2048" }
    nutanixConfig.vmNetworks: The subnets to join, by name or UUID, with one network card for each.
    nutanixConfig.vmSerialPort: { description: "Adds a serial port, which some cloud images need to boot.", default: false }
    openstackConfig:
      description: Builds the machines as OpenStack instances.
      rules:
        - exactlyOne: [flavorId, flavorName]
        - exactlyOne: [imageId, imageName]
        - conflicts: [netId, netName]
        - together: [keypairName, privateKeyFile]
    openstackConfig.activeTimeout: { description: Seconds to wait for a new instance to turn active., default: "200" }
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
    openstackConfig.bootFromVolume: { description: Boots from a Cinder volume of `volumeSize` instead of the flavor's disk., default: false }
    openstackConfig.cacert: "PEM certificates to trust for OpenStack's endpoints: the text itself, not a path."
    openstackConfig.configDrive: { description: Delivers metadata and user data on an attached disk., default: false }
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
    openstackConfig.insecure: { description: Skips verification of OpenStack's TLS certificates., default: false }
    openstackConfig.ipVersion: { description: Whether Rancher connects to an instance's IPv4 (`4`) or IPv6 (`6`) address., default: "4" }
    openstackConfig.keypairName: An existing Nova key pair for SSH. Without it, one is generated for each instance.
    openstackConfig.netId: The network that the instances join, by id.
    openstackConfig.netName: The network that the instances join, by name.
    openstackConfig.novaNetwork: { description: "Uses Nova's legacy networking, for clouds without Neutron.", default: false }
    openstackConfig.password: The Keystone password of `username`. Prefer a `CloudCredential` on the cluster.
    openstackConfig.privateKeyFile: "The private key of `keypairName`: the text itself, not a path."
    openstackConfig.region: The OpenStack region whose endpoints are used, such as `RegionOne`.
    openstackConfig.secGroups: The security groups of the instances, by name and separated by commas.
    openstackConfig.serverGroupId: A server group, by id, whose affinity policy places the instances.
    openstackConfig.serverGroupName: A server group, by name, whose affinity policy places the instances.
    openstackConfig.sshPort:
      description: The TCP port on which the image's SSH listens.
      min: 1
      max: 65535
      default: "22"
    openstackConfig.sshUser: { description: The image's account for SSH logins., default: root }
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
    vsphereConfig.boot2dockerUrl:
      description: The ISO to boot when `creationType` is `legacy`.
      default: https://releases.rancher.com/os/latest/rancheros-vmware.iso
    vsphereConfig.cfgparams: Advanced settings of the machines, each as `key=value`, such as `disk.enableUUID=TRUE`.
    vsphereConfig.cloneFrom: The machine, template or library item to copy, according to `creationType`.
    vsphereConfig.cloudConfig: "The cloud-config for first boot, delivered on an ISO: the text itself, not a path."
    vsphereConfig.cloudinit: The location of a cloud-init file that RancherOS is told about through `guestinfo`.
    vsphereConfig.contentLibrary: The library that holds `cloneFrom`, when `creationType` is `library`.
    vsphereConfig.cpuCount: { description: The virtual CPUs of each machine., default: "2" }
    vsphereConfig.creationType:
      description: "What machines are made from: a `template`, another `vm`, a content `library` item, or an ISO (`legacy`)."
      values: [template, vm, library, legacy]
      ignoreCase: true
      default: template
    vsphereConfig.customAttributes: Values for vCenter's custom attributes, each as `<attribute key>=<value>`, where the key is a number.
    vsphereConfig.datacenter: The datacenter in which the machines are created, by name or inventory path.
    vsphereConfig.datastore: The datastore for the machines' disks, as an alternative to `datastoreCluster`.
    vsphereConfig.datastoreCluster: A datastore cluster in which Storage DRS places the machines' disks.
    vsphereConfig.diskSize: { description: "The size of each machine's disk, in MB.", default: "20480" }
    vsphereConfig.folder: An existing VM folder of the datacenter that receives the machines.
    vsphereConfig.gracefulShutdownTimeout: Seconds that a machine gets to shut down before it is destroyed. With `0`, it is destroyed at once.
    vsphereConfig.hostsystem: The ESXi host for the machines. Leave it out to let DRS choose.
    vsphereConfig.memorySize: { description: "The memory of each machine, in MB.", default: "2048" }
    vsphereConfig.networks: The port groups to join, with one network card for each.
    vsphereConfig.os: { description: "The guest's operating system, `linux` or `windows`.", default: linux }
    vsphereConfig.pool: The resource pool that the machines draw on, by inventory path.
    vsphereConfig.sshPassword: { description: "The password of `sshUser`, used to upload a key to the machine.", default: tcuser }
    vsphereConfig.sshPort:
      description: The TCP port on which the image's SSH listens.
      min: 1
      max: 65535
      default: "22"
    vsphereConfig.sshUser: { description: The image's account for SSH logins., default: docker }
    vsphereConfig.sshUserGroup: { description: The group that owns the uploaded SSH keys., default: staff }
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
