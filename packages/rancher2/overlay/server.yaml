Bootstrap:
  description: "First-time setup of a Rancher server: sets the admin password and server URL, and issues an admin token. Needs a provider with `bootstrap` on."
  terraform: rancher2_bootstrap
  id: [user-<chars:5>, u-<text>]
  import: false
  example: { initialPassword: "@secret", password: "@secret" }
  properties:
    currentPassword: The admin password now in force, whether given or generated.
    initialPassword:
      description: The password for the first login, which is the `bootstrapPassword` of the Rancher installation.
      default: admin
    password: What to change the admin password to. A random one is generated when omitted.
    tempToken: { description: "A short-lived login token used during setup, normally empty afterwards.", sample: "" }
    tempTokenId:
      description: Names the short-lived login token of the setup, and is normally empty afterwards.
      notSecret: The name of a token.
      sample: ""
    token:
      description: The admin's API token, fit for the `tokenKey` of a second provider.
      sample: token-abcde:example
    tokenId:
      description: Names the admin's API token, without its secret half.
      sample: token-abcde
      notSecret: The name of a token.
    tokenTtl: { description: Lifetime of the admin token in seconds. 0 leaves the expiry to the server's limit., default: 0 }
    tokenUpdate: { description: Issues a fresh admin token on the next update. A refresh turns it on when the token has expired., default: false }
    uiDefaultLanding:
      description: "The interface that opens after login: `ember` for Cluster Manager, `vue` for Cluster Explorer."
      values: [ember, vue]
      ignoreCase: true
      default: ember
    url:
      description: The address stored in the `server-url` setting, taken from the provider's `apiUrl`.
      format: url
      sample: https://rancher.example.com
    user:
      description: The login name of the administrator account.
      sample: admin

Feature:
  description: Switches one of Rancher's existing feature flags. Some flags restart Rancher, and deleting this resource leaves the flag as it is.
  terraform: rancher2_feature
  id: "{name}"
  import: false
  example: { name: rke2, value: true }
  properties:
    name: The flag to switch, such as `fleet`. Always set it, as a generated name matches no flag.
    value: { description: True turns the feature on., default: false }

Setting:
  description: A server-wide Rancher setting. One that exists already is taken over, and a system setting returns to its default on deletion.
  terraform: rancher2_setting
  id: "{name}"
  import: The setting's name, such as `server-url`.
  example: { name: auth-token-max-ttl-minutes, value: "43200" }
  properties:
    name: The setting's key, such as `server-url` or `system-default-registry`.
    value: The setting's content, as text even for numbers and booleans.

getSetting:
  description: Reads the current value of a server-wide Rancher setting.
  like: Setting
  terraform: rancher2_setting
  example: { name: server-url }

ClusterDriver:
  description: A plug-in with which Rancher provisions clusters on a hosted Kubernetes service.
  terraform: rancher2_cluster_driver
  id: [kd-<chars:5>, <text>]
  import: The driver's id in Rancher, such as `kd-abcde`.
  example:
    name: example
    active: true
    builtin: false
    url: https://drivers.example.com/kontainer-engine-driver-example
  properties:
    active: Makes the driver available for new clusters.
    actualUrl: The address from which the installed binary was in fact downloaded.
    builtin: True for a driver that ships with Rancher, false for one that is downloaded.
    checksum: A hash of the binary. Rancher rejects a download that differs from it.
    name: What the driver is called in Rancher's list of drivers.
    uiUrl: Where Rancher's UI loads the script for the driver's own configuration form.
    url:
      description: Where Rancher downloads the driver's Linux x86-64 executable.
      sample: https://drivers.example.com/driver
    whitelistDomains: Hosts that the driver's form may call through Rancher's proxy. Wildcards such as `*.example.com` work.

getClusterDriver:
  description: Finds one driver for hosted Kubernetes services by its name, and optionally its download address.
  like: ClusterDriver
  terraform: rancher2_cluster_driver
  example: { name: oraclecontainerengine }

NodeDriver:
  description: A plug-in with which Rancher creates machines at an infrastructure provider.
  like: ClusterDriver
  terraform: rancher2_node_driver
  id: [nd-<chars:5>, <text>]
  import: The driver's id in Rancher, such as `nd-abcde`.
  example:
    name: example
    active: true
    builtin: false
    url: https://drivers.example.com/docker-machine-driver-example
  properties:
    active: Makes the driver available for creating machines.
    externalId: An identifier that ties the driver to an entry in an outside catalog.

getNodeDriver:
  description: Finds one machine driver by its name, and optionally its download address.
  like: NodeDriver
  terraform: rancher2_node_driver
  example: { name: amazonec2 }
