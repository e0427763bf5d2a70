/** Compiled by declarations.test.ts, and never run. Each line that ends in `// error` must fail, and no other. */
import * as nomad from "@keelson/nomad";
import { aclRules } from "@keelson/nomad/acl";
import { Group, jobspec, Task } from "@keelson/nomad/jobspec";
import * as pulumi from "@pulumi/pulumi";

const image = pulumi.output("nginx");
const web: Task = { name: "web", driver: "docker", config: { image }, env: { A: pulumi.secret("a"), B: 1 } };
const pod: Task = { name: "pod", driver: "podman", config: { any_key: [{ a: image }] } };
const own: Task<"mine"> = { name: "own", driver: "mine" };
const loose = { name: "loose", driver: "docker", config: { image } };
const group: Group = { name: "g", count: pulumi.output(2), tasks: [web, pod] };

new nomad.Job("a", jobspec({ id: "a", datacenters: ["a"] as const, groups: [group, pulumi.output(group)] }));
new nomad.Job("b", { ...jobspec({ id: "b", groups: [{ name: "g", tasks: [own, web] }] }), detach: false });
new nomad.AclPolicy("c", { rulesHcl: aclRules({ namespaces: [{ name: image, capabilities: ["newer"] }] }) });
jobspec({ id: "a", groups: [{ name: "g", tasks: [loose] }] });
jobspec({ id: "a", groups: [{ name: "g", tasks: [{ name: "t", driver: image, config: { a: 1 } }] }] });
jobspec({ id: "a", groups: [{ name: "g", tasks: [{ name: "t", driver: "x", config: { a: 1 } }, web] }] });
jobspec({
  id: "a",
  groups: [
    {
      name: "g",
      tasks: [
        { name: "t", driver: "x" },
        { name: "u", driver: "y" },
      ],
    },
  ],
});
jobspec({ id: "a", groups: ["a"].map((name) => ({ name, tasks: [{ name, driver: "docker", config: { image } }] })) });

jobspec({ id: "a", groups: [{ name: "g", tasks: [{ name: "t", driver: "docker", config: { imag: "a" } }] }] }); // error
jobspec({ id: "a", groups: [{ name: "g", tasks: [{ name: "t", driver: "docker", config: { image, x: 1 } }] }] }); // error
jobspec({ id: "a", groups: [{ name: "g", tasks: [{ name: "t", driver: "exec", config: { image } }] }] }); // error
jobspec({ id: "a", groups: [{ name: "g", tasks: [pod, { name: "t", driver: "java", config: { jarPath: 1 } }] }] }); // error
jobspec({ id: "a", groups: [{ name: "g", tasks: [{ name: "t", driver: "raw_exec" }] }] }); // error
jobspec({ id: "a", groups: [{ name: "g", tasks: [{ name: "t", driver: "java", config: { clas: "A", args: [] } }] }] }); // error
jobspec({ id: "a", groups: [{ name: "g", cuont: 1 }] }); // error
jobspec({ id: "a", groups: [{ name: "g", shutdownDelay: 5 }] }); // error
jobspec({ id: "a", type: "servce", groups: [] }); // error
jobspec({ groups: [] }); // error
aclRules({ node: { policy: "all" } }); // error
