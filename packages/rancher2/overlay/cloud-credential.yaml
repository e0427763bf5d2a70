CloudCredential:
  description: The login for one infrastructure provider, which Rancher uses to create machines, hosted clusters or S3 backups.
  terraform: rancher2_cloud_credential
  id: [cattle-global-data:cc-<chars:5>, cattle-global-data:<text>]
  import: "`<id>.<driver>`, such as `cattle-global-data:cc-abcde.amazonec2`. The driver is one of `amazonec2`, `azure`, `digitalocean`, `google`, `harvester`, `linode`, `nutanix`, `openstack`, `s3` and `vmwarevsphere`."
  importId: cattle-global-data:<text>.<text>
  example: { name: digitalocean, digitaloceanCredentialConfig: { accessToken: "@secret" } }
  rules:
    - exactlyOne: [amazonec2CredentialConfig, azureCredentialConfig, digitaloceanCredentialConfig, googleCredentialConfig, harvesterCredentialConfig, linodeCredentialConfig, nutanixCredentialConfig, openstackCredentialConfig, s3CredentialConfig, vsphereCredentialConfig]
  properties:
    driver: The provider that the login is for, such as `amazonec2`, which follows from the configuration that is set.
    name: The credential's display name. Clusters refer to its id instead.
    amazonec2CredentialConfig: An AWS access key, for EC2 machines and EKS clusters.
    amazonec2CredentialConfig.accessKey: The id half of the IAM access key.
    amazonec2CredentialConfig.defaultRegion: The region used where none is chosen, such as `eu-west-1`.
    amazonec2CredentialConfig.secretKey: The secret half of the IAM access key.
    azureCredentialConfig: An Azure service principal, for virtual machines and AKS clusters.
    azureCredentialConfig.clientId: The application id of the service principal.
    azureCredentialConfig.clientSecret: The secret with which the service principal signs in.
    azureCredentialConfig.environment: Which Azure cloud to use, such as `AzurePublicCloud`, `AzureChinaCloud` or `AzureUSGovernmentCloud`.
    azureCredentialConfig.subscriptionId: The subscription in which resources are created and billed.
    azureCredentialConfig.tenantId: The Entra ID directory that holds the service principal.
    digitaloceanCredentialConfig: A DigitalOcean API login, for creating Droplets.
    digitaloceanCredentialConfig.accessToken: A personal access token that has write scope.
    googleCredentialConfig: A Google Cloud service account, for Compute Engine machines and GKE clusters.
    googleCredentialConfig.authEncodedJson:
      description: The contents of the service account's key file, not base64-encoded despite the name.
      format: json
    harvesterCredentialConfig: Access to a Harvester cluster, for creating virtual machines on it.
    harvesterCredentialConfig.clusterId:
      description: The Harvester cluster's management id, such as a `clusterV1Id`, when `clusterType` is `imported`.
      idOf: [ClusterV2#clusterV1Id, Cluster, ClusterSync]
    harvesterCredentialConfig.clusterType:
      description: Whether the Harvester cluster is registered in this Rancher (`imported`) or not (`external`).
      values: [imported, external]
      ignoreCase: true
    harvesterCredentialConfig.kubeconfigContent:
      description: A kubeconfig that may manage virtual machines on the Harvester cluster.
      format: yaml
    linodeCredentialConfig: A Linode API login, for creating instances.
    linodeCredentialConfig.token: A personal access token that may create and delete Linodes.
    nutanixCredentialConfig: A login to Nutanix Prism Central, for creating virtual machines.
    nutanixCredentialConfig.endpoint: The host name or address of Prism Central.
    nutanixCredentialConfig.password: The password of `username`, or a service account's API key.
    nutanixCredentialConfig.port:
      description: The TCP port of Prism Central.
      min: 1
      max: 65535
      default: "9440"
    nutanixCredentialConfig.username: The Prism Central account, or `X-ntnx-api-key` to log in with an API key.
    openstackCredentialConfig: The secret part of an OpenStack login. The user and project are set in the machine config.
    openstackCredentialConfig.password:
      description: The Keystone password of the machine config's `username`.
      mayBeEmpty: The machine config may sign in with an application credential.
    s3CredentialConfig: A login for S3-compatible storage, with defaults for etcd snapshots that use it.
    s3CredentialConfig.accessKey:
      description: The id half of the storage's access key.
      mayBeEmpty: The provider leaves out an empty key, for nodes that have an IAM role.
    s3CredentialConfig.defaultBucket: The bucket for snapshots of clusters that name none.
    s3CredentialConfig.defaultEndpoint: The storage's host, for clusters that name none.
    s3CredentialConfig.defaultEndpointCa: The CA to trust for the storage's TLS, for clusters that give none.
    s3CredentialConfig.defaultFolder: The path prefix inside the bucket, for clusters that name none.
    s3CredentialConfig.defaultRegion: The bucket's region, for clusters that name none.
    s3CredentialConfig.defaultSkipSslVerify: { description: Skips verification of the storage's TLS certificate., default: false }
    s3CredentialConfig.secretKey:
      description: The secret half of the storage's access key.
      mayBeEmpty: The provider leaves out an empty key, for nodes that have an IAM role.
    vsphereCredentialConfig: A login to VMware vCenter, for creating virtual machines.
    vsphereCredentialConfig.password: The vCenter password of `username`.
    vsphereCredentialConfig.username: The vCenter account, such as `rancher@vsphere.local`.
    vsphereCredentialConfig.vcenter: The host name or address of the vCenter server.
    vsphereCredentialConfig.vcenterPort:
      description: The TCP port of vCenter.
      min: 1
      max: 65535
      default: "443"

getCloudCredential:
  description: Finds a cloud credential by its display name, to get its id. The login itself is not returned.
  like: CloudCredential
  terraform: rancher2_cloud_credential
  example: { name: digitalocean }
  properties:
    id: The id that clusters use to refer to the credential, such as `cattle-global-data:cc-abcde`.
