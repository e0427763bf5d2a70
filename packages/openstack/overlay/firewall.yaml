firewall.GroupV2:
  description: A Neutron firewall, which applies one policy for each direction to a set of ports.
  terraform: openstack_fw_group_v2
  id: "<uuid>"
  import: The firewall group's UUID.
  example: { name: edge, ingressFirewallPolicyId: "@firewall.PolicyV2", ports: ["@networking.RouterInterface#portId"] }
  rules:
    - conflicts: [projectId, tenantId]
  properties:
    adminStateUp: { description: Whether the firewall group is switched on., default: true }
    egressFirewallPolicyId: { description: The policy that filters outgoing traffic., idOf: [firewall.PolicyV2] }
    ingressFirewallPolicyId: { description: The policy that filters incoming traffic., idOf: [firewall.PolicyV2] }
    ports: { description: "The ids of the ports that are guarded, typically router interfaces.", idOf: [networking.RouterInterface, networking.Port], unordered: true }
    projectId: { like: "networking.Network#tenantId" }
    shared: Whether other projects can see and use it. Sharing takes administrator rights.
    status: { description: "Whether the firewall is being enforced, such as `ACTIVE`, `INACTIVE` or `ERROR`.", sample: ACTIVE }

firewall.PolicyV2:
  description: An ordered list of firewall rules, which firewall groups apply to their ports.
  terraform: openstack_fw_policy_v2
  id: "<uuid>"
  import: The policy's UUID.
  like: firewall.GroupV2
  example: { name: web, rules: ["@firewall.RuleV2"] }
  rules:
    - conflicts: [projectId, tenantId]
  properties:
    audited: Records that someone has reviewed the policy. Neutron clears it whenever the policy or one of its rules changes.
    rules: { description: "The ids of the rules, in order. The first that matches a packet decides.", idOf: [firewall.RuleV2] }

firewall.RuleV2:
  description: A match on packets and what to do with them. It has effect once it is listed in a firewall policy.
  terraform: openstack_fw_rule_v2
  id: "<uuid>"
  import: The rule's UUID.
  like: firewall.GroupV2
  example: { name: https, action: allow, protocol: tcp, destinationPort: "443" }
  rules:
    - conflicts: [projectId, tenantId]
    - requires: [sourcePort, protocol]
    - requires: [destinationPort, protocol]
  properties:
    action:
      description: What happens to matching packets. `deny` drops them silently, while `reject` tells the sender.
      values: [deny, allow, reject]
      ignoreCase: true
      default: deny
    destinationIpAddress: { description: The address or range that packets are going to. Empty means any., format: ipOrCidr }
    destinationPort: { description: "The TCP or UDP port that packets are going to, or a range such as `8000:8080`.", sample: "443" }
    enabled: { description: Whether policies apply the rule or pass over it., default: true }
    ipVersion: { description: The address family that the rule matches., values: [4, 6], default: 4 }
    protocol: { description: The kind of packet to match. `any` cannot be combined with ports., values: [any, tcp, udp, icmp], ignoreCase: true, default: any }
    sourceIpAddress: { description: The address or range that packets come from. Empty means any., format: ipOrCidr }
    sourcePort: { description: "The TCP or UDP port that packets come from, or a range such as `1024:65535`.", sample: "1024:65535" }

firewall.getGroupV2:
  description: Finds one firewall group by its id, name, policies or state.
  terraform: openstack_fw_group_v2
  like: firewall.GroupV2
  example: { name: edge }
  rules:
    - conflicts: [projectId, tenantId]
  properties:
    adminStateUp: Whether the firewall group is switched on.
    groupId: { description: Picks the firewall group that has this id., idOf: [firewall.GroupV2] }

firewall.getPolicyV2:
  description: Finds one firewall policy, with the ids of its rules.
  terraform: openstack_fw_policy_v2
  like: firewall.PolicyV2
  example: { name: web }
  rules:
    - conflicts: [projectId, tenantId]
  properties:
    policyId: { description: Picks the firewall policy that has this id., idOf: [firewall.PolicyV2] }

firewall.getRuleV2:
  description: Finds one firewall rule by its id, its name or what it matches.
  terraform: openstack_fw_rule_v2
  like: firewall.RuleV2
  example: { name: https }
  rules:
    - conflicts: [projectId, tenantId]
  properties:
    action: Whether the rule lets packets pass, drops them silently or refuses them.
    enabled: Whether policies apply the rule or pass over it.
    firewallPolicyIds: { description: The policies that list the rule. It does not narrow the search., idOf: [firewall.PolicyV2] }
    ipVersion: The address family that the rule matches.
    protocol: { description: The kind of packet that the rule matches., values: [tcp, udp, icmp] }
    ruleId: { description: Picks the firewall rule that has this id., idOf: [firewall.RuleV2] }

getFwGroupV2:
  description: The lookup of a firewall group, under its former name.
  deprecated: Use `firewall.getGroupV2`, which takes the same arguments.
  terraform: openstack_fw_group_v2
  finds: firewall.GroupV2
  like: firewall.getGroupV2
  example: { name: edge }
  rules:
    - conflicts: [projectId, tenantId]

getFwPolicyV2:
  description: The lookup of a firewall policy, under its former name.
  deprecated: Use `firewall.getPolicyV2`, which takes the same arguments.
  terraform: openstack_fw_policy_v2
  finds: firewall.PolicyV2
  like: firewall.getPolicyV2
  example: { name: web }
  rules:
    - conflicts: [projectId, tenantId]

getFwRuleV2:
  description: The lookup of a firewall rule, under its former name.
  deprecated: Use `firewall.getRuleV2`, which takes the same arguments.
  terraform: openstack_fw_rule_v2
  finds: firewall.RuleV2
  like: firewall.getRuleV2
  example: { name: https }
  rules:
    - conflicts: [projectId, tenantId]
