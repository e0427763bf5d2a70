import { type Finding, reviewPreview } from "@keelson/testing";
import {
  type EnforcementLevel,
  PolicyPack,
  type ResourceValidationPolicy,
  type StackValidationPolicy,
} from "@pulumi/policy";
import { packagesFor } from "./packages";
import { noteInputs, previewed } from "./resources";

function policy(
  severity: Finding["severity"],
  enforcementLevel: EnforcementLevel,
  description: string,
): ResourceValidationPolicy & StackValidationPolicy {
  return {
    name: `${severity}s`,
    description,
    enforcementLevel,
    configSchema: { properties: { waive: { type: "array", items: { type: "string" } } } },
    validateResource: noteInputs,
    validateStack(args, report) {
      const { resources } = args;
      const { waive } = args.getConfig<{ waive?: string[] }>();
      const findings = reviewPreview({ resources: previewed(resources), ...packagesFor(resources), waive });
      for (const finding of findings) if (finding.severity === severity) report(messageOf(finding), finding.urn);
    },
  };
}

function messageOf({ path, message, fix, rule }: Finding): string {
  return [path ? `${path}: ${message}` : message, ...(fix ? [`fix: ${fix}`] : []), `rule: ${rule}`].join("\n");
}

new PolicyPack("keelson", {
  policies: [
    policy("error", "mandatory", "The cloud would refuse this, or it would never stop showing a change."),
    policy("warning", "advisory", "This may fail, or not do what is meant."),
  ],
});
