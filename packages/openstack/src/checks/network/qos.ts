import type { Node } from "@keelson/utilities";
import { QosBandwidthLimitRule } from "../../networking/qosBandwidthLimitRule";
import { QosDscpMarkingRule } from "../../networking/qosDscpMarkingRule";
import { QosMinimumBandwidthRule } from "../../networking/qosMinimumBandwidthRule";
import { QosPolicy } from "../../networking/qosPolicy";
import { claim, error, exclusive, on } from "../support/rules";

const validator = "neutron, objects/qos/qos_policy_validator.py";

const flowOf = ({ inputs }: Node<{ qosPolicyId: string; direction?: string }>): string =>
  `${inputs.qosPolicyId} ${inputs.direction ?? "egress"}`;

export const qosPolicies = [
  exclusive(
    {
      rule: "openstack/duplicate-qos-rule",
      summary: "A QoS policy has one rule of each kind for each direction.",
      fix: 'Remove one of the two, or set its direction, which is "egress" by default.',
      source: `${validator}, check_rules_conflict`,
      clash: true,
      taken: "is the policy's rule of this kind",
    },
    on(QosBandwidthLimitRule, (rule) => [claim("qosPolicyId", "limit", flowOf(rule))]),
    on(QosMinimumBandwidthRule, (rule) => [claim("qosPolicyId", "minimum", flowOf(rule))]),
    on(QosDscpMarkingRule, (rule) => [claim("qosPolicyId", "mark", flowOf(rule))]),
  ),
  error(
    {
      rule: "openstack/minimum-over-limit",
      summary: "A QoS policy's minimum bandwidth is no more than its limit.",
      fix: "Lower minKbps, or raise maxKbps.",
      source: `${validator}, check_bandwidth_rule_conflict`,
    },
    on(QosMinimumBandwidthRule, (rule, graph) => {
      const [limit] = graph.having(QosBandwidthLimitRule, flowOf, flowOf(rule));
      return (
        limit &&
        rule.inputs.minKbps > limit.inputs.maxKbps && {
          path: "minKbps",
          message: `${limit.label} allows only ${limit.show("maxKbps")}.`,
        }
      );
    }),
  ),
  exclusive(
    {
      rule: "openstack/second-default-qos-policy",
      summary: "A project has at most one default QoS policy.",
      fix: "Set isDefault on one of them only.",
      source: "neutron, objects/qos/policy.py, set_default",
      clash: true,
      taken: "is the project's default",
    },
    on(QosPolicy, ({ inputs }) => (inputs.isDefault ? [claim("isDefault", inputs.projectId ?? "")] : [])),
  ),
].flat();
