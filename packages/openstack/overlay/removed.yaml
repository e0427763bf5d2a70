5.0.0:
  blockstorage.QuoteSetV2: Use `blockstorage.QuoteSetV3`.
  blockstorage.VolumeAttachV2: Use `blockstorage.VolumeAttach`.
  blockstorage.VolumeV1: Use `blockstorage.Volume`.
  blockstorage.VolumeV2: Use `blockstorage.Volume`.
  blockstorage.getSnapshotV2: Use `blockstorage.getSnapshotV3`.
  blockstorage.getVolumeV2: Use `blockstorage.getVolumeV3`.
  compute.FloatingIp: Use `networking.FloatingIp`.
  compute.FloatingIpAssociate: Use `networking.FloatingIpAssociate`, which takes the server's port.
  compute.SecGroup: Use `networking.SecGroup`, and a `networking.SecGroupRule` for each rule.
  firewall.Firewall: Use `firewall.GroupV2`.
  firewall.Policy: Use `firewall.PolicyV2`.
  firewall.Rule: Use `firewall.RuleV2`.
  firewall.getPolicy: Use `firewall.getPolicyV2`.
  loadbalancer.MemberV1: Use `loadbalancer.Member`.
  loadbalancer.MonitorV1: Use `loadbalancer.Monitor`.
  loadbalancer.PoolV1: Use `loadbalancer.Pool`.
  loadbalancer.Vip: Use `loadbalancer.LoadBalancer` and `loadbalancer.Listener`.
