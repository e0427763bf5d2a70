/** Runs inside a Pulumi program, to declare many small programs in one stack. */
import * as openstack from "@keelson/openstack";
import { Output } from "@pulumi/pulumi";

const modules = ["blockstorage", "compute", "dns", "identity", "images", "keymanager", "loadbalancer", "networking"];

/** The plugin takes Octavia's refusal of a second of these for a busy load balancer, and retries until the timeout. */
const retried = ["Listener", "Pool", "Member", "Members", "Monitor"];

/** Each resource's name starts with its program's tag, and every "acme", which marks a global name, ends with it. */
export function declareAll(programs: Record<string, () => unknown>, patience?: string) {
  let tag = "";
  const seen = new Set<string>();
  const tagged = (value) => {
    if (typeof value === "string") return value.replace(/acme/gi, `$&${tag}`);
    // The outputs of a resource that failed are undefined. What depends on them is skipped, and must not end the run.
    if (Output.isInstance(value)) return value.apply((inner) => inner ?? "skipped");
    if (Array.isArray(value)) return value.map(tagged);
    if (value?.constructor !== Object) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, tagged(item)]));
  };
  for (const module of modules.map((name) => openstack[name]))
    for (const name of Object.keys(module).filter((key) => /^[A-Z]/.test(key))) {
      const construct = (Class, [own, args, opts]) => {
        const create = retried.includes(name) && seen.has(tag + name) ? patience : undefined;
        seen.add(tag + name);
        return new Class(`${tag}-${own}`, tagged(args), { customTimeouts: { create }, ...opts });
      };
      Object.defineProperty(module, name, { value: new Proxy(module[name], { construct }) });
    }
  for (const [key, program] of Object.entries(programs)) {
    tag = key;
    program();
  }
}
