5.0.0:
  ClusterLogging: &logging Install the `rancher-logging` chart with `AppV2`.
  ProjectLogging: *logging
  getClusterLogging: *logging
  getProjectLogging: *logging
  getClusterScan: Install Rancher's CIS benchmark chart with `AppV2`.
6.0.0:
  ActiveDirectory: Use `AuthConfigActiveDirectory`.
  ClusterAlterGroup: &monitoring Install the `rancher-monitoring` chart with `AppV2`.
  ClusterAlterRule: *monitoring
  getClusterAlterRule: *monitoring
  RoleTempalte: Use `RoleTemplate`.
  getRoleTempalte: Use `getRoleTemplate`.
7.0.0:
  ClusterAlertGroup: *monitoring
  ClusterAlertRule: *monitoring
  Notifier: *monitoring
  ProjectAlertGroup: *monitoring
  ProjectAlertRule: *monitoring
  getClusterAlertGroup: *monitoring
  getClusterAlertRule: *monitoring
  getNotifier: *monitoring
  getProjectAlertGroup: *monitoring
  getProjectAlertRule: *monitoring
  PodSecurityPolicyTemplate: Use `PodSecurityAdmissionConfigurationTemplate`.
  getPodSecurityPolicyTemplate: Use `getPodSecurityAdmissionConfigurationTemplate`.
8.0.0:
  GlobalDns: &nothing Nothing in the plugin replaces it.
  GlobalDnsProvider: *nothing
  getGlobalDnsProvider: *nothing
9.0.0:
  App: Use `AppV2`.
  getApp: *nothing
  Catalog: Use `CatalogV2`.
  getCatalog: Use `getCatalogV2`.
  MultiClusterApp: Use an `AppV2` for each cluster.
  getMultiClusterApp: *nothing
11.0.0:
  ClusterTemplate: Use `ClusterV2`, which has no templates.
  getClusterTemplate: *nothing
  EtcdBackup: Use `rkeConfig.etcd` of `ClusterV2`.
  getEtcdBackup: *nothing
  NodeTemplate: Use `MachineConfigV2`.
  getNodeTemplate: *nothing

