/** A stack as data, so that it can be generated and changed. */
import * as openstack from "@keelson/openstack";

/** An output of an earlier resource, or the id of what the lab has from the start. */
export interface Reference {
  from: string;
  output: string;
}

export interface Declaration {
  name: string;
  /** Such as `networking.Subnet`. */
  type: string;
  args: Record<string, any>;
  after: string[];
}

export const isReference = (value): value is Reference => typeof value?.from === "string";

export const classOf = (type: string) => type.split(".").reduce((holder, key) => holder[key], openstack as any);

const lookups = {
  public: () => openstack.networking.getNetworkOutput({ name: "public" }),
  ubuntu: () => openstack.images.getImageOutput({ name: "ubuntu-24.04" }),
};

export function declare(stack: Declaration[]) {
  const made = {};
  const resolve = (value) => {
    if (isReference(value)) return (made[value.from] ??= lookups[value.from]())[value.output];
    if (Array.isArray(value)) return value.map(resolve);
    if (typeof value !== "object") return value;
    return Object.fromEntries(
      Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : [[key, resolve(item)]])),
    );
  };
  for (const { name, type, args, after } of stack)
    made[name] = new (classOf(type))(name, resolve(args), { dependsOn: after.flatMap((other) => made[other] ?? []) });
}
