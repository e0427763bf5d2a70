import * as keelson from "@keelson/rancher2";
import * as pulumi from "@pulumi/pulumi";
import * as official from "@pulumi/rancher2";

export { keelson, official };

const verbs = ["get", "list"] as const;
declare const maybe: pulumi.Output<string | undefined>;
declare const anyText: string;
declare const theirs: official.RoleTemplateArgs;

new keelson.RoleTemplate("theirs", theirs);
new keelson.RoleTemplate("readonly", {
  rules: [{ verbs }] as const,
  roleTemplateIds: pulumi.output(verbs),
  description: maybe,
});
new keelson.RoleTemplate("promised", { rules: Promise.resolve([{ verbs }]), context: anyText });
keelson.RoleTemplate.get("read", "id", { roleTemplateIds: verbs });

// The named types stay mutable, so that programs can still pass their lists on and add to them.
export function passOn(args: keelson.RoleTemplateArgs): pulumi.Input<pulumi.Input<string>[] | undefined> {
  pulumi.output(args.rules).apply((rules) => rules?.push({}));
  return args.roleTemplateIds;
}

// @ts-expect-error A list is still needed.
new keelson.RoleTemplate("single", { roleTemplateIds: "one" });
// @ts-expect-error Items are still checked.
new keelson.RoleTemplate("items", { rules: [{ verbs: [1] }] });
// @ts-expect-error So are keys, at every depth.
new keelson.RoleTemplate("keys", { rules: [{ verb: [] }] });
// @ts-expect-error A required input is still required.
new keelson.ClusterV2("required", {});
