networking.QosPolicy:
  description: A bundle of bandwidth and marking rules that can be applied to networks, ports and gateways.
  terraform: openstack_networking_qos_policy_v2
  id: "<uuid>"
  import: The policy's UUID.
  example: { description: Limits for guest networks }
  properties:
    description: { maxLength: 255 }
    isDefault: { description: Whether the project's new networks get this policy unless they name another., serviceDefault: false }
    name: { maxLength: 255 }
    projectId: { like: "networking.Network#tenantId" }
    shared: { description: Whether every project can apply the policy., serviceDefault: false }
    tags: { unordered: true }

networking.getQosPolicy:
  description: Finds one Neutron QoS policy by its name, owner or tags.
  terraform: openstack_networking_qos_policy_v2
  like: networking.QosPolicy
  example: { name: "@networking.QosPolicy#name" }
  properties:
    tags: { like: "networking.getNetwork#tags" }

networking.QosBandwidthLimitRule:
  description: Caps the rate of traffic in one direction, wherever its QoS policy applies.
  terraform: openstack_networking_qos_bandwidth_limit_rule_v2
  id: "{qosPolicyId}/<uuid>"
  import: The policy's UUID and the rule's UUID, joined by `/`.
  example: { qosPolicyId: "@networking.QosPolicy", maxKbps: 100000, maxBurstKbps: 80000 }
  properties:
    direction: { description: "Which traffic the rule covers, as seen from the server.", values: [egress, ingress], default: egress }
    maxBurstKbps: { description: "How much may be sent at once above the rate, in kilobits despite the name.", min: 0, sample: 80000 }
    maxKbps: { description: "The highest sustained rate, in kilobits per second.", min: 0, sample: 100000 }
    qosPolicyId: { description: The QoS policy that the rule is part of., idOf: [networking.QosPolicy] }

networking.getQosBandwidthLimitRule:
  description: Finds one bandwidth cap within a QoS policy.
  terraform: openstack_networking_qos_bandwidth_limit_rule_v2
  like: networking.QosBandwidthLimitRule
  example: { qosPolicyId: "@networking.QosBandwidthLimitRule#qosPolicyId" }
  properties:
    direction: Which traffic the rule covers, as seen from the server.
    id: The policy's UUID and the rule's UUID, joined by `/`.

networking.QosMinimumBandwidthRule:
  description: Guarantees a rate of traffic in one direction to each port under its QoS policy.
  terraform: openstack_networking_qos_minimum_bandwidth_rule_v2
  id: "{qosPolicyId}/<uuid>"
  import: The policy's UUID and the rule's UUID, joined by `/`.
  like: networking.QosBandwidthLimitRule
  example: { qosPolicyId: "@networking.QosPolicy", minKbps: 10000 }
  properties:
    direction: { default: egress }
    minKbps: { description: "The rate that is reserved, in kilobits per second.", min: 0, sample: 10000 }

networking.getQosMinimumBandwidthRule:
  description: Finds one bandwidth guarantee within a QoS policy.
  terraform: openstack_networking_qos_minimum_bandwidth_rule_v2
  like: networking.QosMinimumBandwidthRule
  example: { qosPolicyId: "@networking.QosMinimumBandwidthRule#qosPolicyId" }
  properties:
    direction: Which traffic the rule covers, as seen from the server. It does not narrow the search.
    id: The policy's UUID and the rule's UUID, joined by `/`.

networking.QosDscpMarkingRule:
  description: Stamps outgoing packets with a DSCP class, by which the physical network can prioritise them.
  terraform: openstack_networking_qos_dscp_marking_rule_v2
  id: "{qosPolicyId}/<uuid>"
  import: The policy's UUID and the rule's UUID, joined by `/`.
  like: networking.QosBandwidthLimitRule
  example: { qosPolicyId: "@networking.QosPolicy", dscpMark: 26 }
  properties:
    dscpMark:
      description: The code point written into the IP header, such as 46 for expedited forwarding.
      values: [0, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40, 44, 46, 48, 56]

networking.getQosDscpMarkingRule:
  description: Finds the DSCP marking rule of a QoS policy.
  terraform: openstack_networking_qos_dscp_marking_rule_v2
  like: networking.QosDscpMarkingRule
  example: { qosPolicyId: "@networking.QosDscpMarkingRule#qosPolicyId" }
  properties:
    id: The policy's UUID and the rule's UUID, joined by `/`.
