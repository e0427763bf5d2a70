import * as nomad from "@pulumi/nomad";
import { aclRules } from "@pulumi/nomad/acl";
import { Job } from "@pulumi/nomad/job";
import { jobspec } from "@pulumi/nomad/jobspec";
import * as pulumi from "@pulumi/pulumi";
import { Same } from "./same";

const provider = new nomad.Provider("cluster", { skipVerify: false });
const spec = jobspec({
  id: "web",
  groups: [{ name: "web", tasks: [{ name: "app", driver: "docker", config: { image: "nginx" } }] }],
});
export const job = new Job("job", spec, { provider });
const rulesHcl = aclRules({ namespaces: [{ name: "web", policy: "read" }] });
new nomad.AclPolicy("policy", { rulesHcl });

export const typed: [
  Same<typeof job.datacenters, pulumi.Output<string[]>>,
  Same<typeof provider.region, pulumi.Output<string | undefined>>,
  Same<typeof spec.jobspec, pulumi.Output<string>>,
  Same<typeof rulesHcl, pulumi.Output<string>>,
] = [true, true, true, true];
