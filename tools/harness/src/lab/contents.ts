/** What an operator sets up before the first user comes. */
import { randomUUID } from "node:crypto";
import { Api } from "./api";
import { HOST, type Service, SERVICE_NAMES, SERVICES } from "./services";

const IMAGES = ["ubuntu-24.04", "debian-12"];

const FLAVORS = [
  { name: "m1.tiny", vcpus: 1, ram: 512, disk: 1 },
  { name: "m1.small", vcpus: 1, ram: 2048, disk: 20 },
  { name: "m1.medium", vcpus: 2, ram: 4096, disk: 40 },
];

/** Barbican and Octavia have roles of their own, which clouds commonly give to every member. */
const MEMBER_ROLES = ["creator", "load-balancer_member"];

export type Role = "member" | "admin";

/** Makes one object, in the envelope that most of the APIs use, and returns its id. */
async function create(admin: Api, service: string, route: string, kind: string, body: object): Promise<string> {
  const answer = await admin.call<Record<string, { id: string }>>("POST", service, route, { [kind]: body });
  return answer[kind]?.id ?? "";
}

const createInKeystone = (admin: Api, kind: string, body: object): Promise<string> =>
  create(admin, "identity", `${kind}s`, kind, body);

async function roleId(admin: Api, name: Role): Promise<string> {
  const { roles } = await admin.get<{ roles: [{ id: string }] }>("identity", `roles?name=${name}`);
  return roles[0].id;
}

export async function registerServices(admin: Api, ports: Record<Service, number>): Promise<void> {
  for (const name of SERVICE_NAMES.filter((service) => service !== "keystone")) {
    const { type, path } = SERVICES[name];
    const endpoint = {
      service_id: await createInKeystone(admin, "service", { name, type }),
      region_id: admin.credentials.region,
      url: `http://${HOST}:${ports[name]}${path}`,
    };
    for (const kind of ["public", "internal"])
      await createInKeystone(admin, "endpoint", { ...endpoint, interface: kind });
  }
  const member = await roleId(admin, "member");
  for (const name of MEMBER_ROLES)
    await admin.call("PUT", "identity", `roles/${member}/implies/${await createInKeystone(admin, "role", { name })}`);
}

export async function addContents(admin: Api): Promise<void> {
  const external = { name: "public", "router:external": true };
  const network_id = await create(admin, "network", "v2.0/networks", "network", external);
  // A range that is reserved for tests, and large enough for many stacks.
  const subnet = { name: "public", network_id, ip_version: 4, cidr: "198.18.0.0/16", enable_dhcp: false };
  await create(admin, "network", "v2.0/subnets", "subnet", subnet);

  for (const flavor of FLAVORS) await create(admin, "compute", "flavors", "flavor", flavor);

  for (const name of IMAGES) {
    const image = { name, visibility: "public", disk_format: "raw", container_format: "bare" };
    const { id } = await admin.call<{ id: string }>("POST", "image", "v2/images", image);
    await admin.call("PUT", "image", `v2/images/${id}/file`, new Blob([new Uint8Array(1024)]));
  }
}

/** A new project, and a new user who has one role in it. */
export async function addTenant(admin: Api, role: Role): Promise<Api> {
  const [name, password] = [`tenant-${randomUUID().slice(0, 8)}`, randomUUID()];
  const project = await createInKeystone(admin, "project", { name });
  const user = await createInKeystone(admin, "user", { name, password });
  await admin.call("PUT", "identity", `projects/${project}/users/${user}/roles/${await roleId(admin, role)}`);
  return Api.login({ ...admin.credentials, projectName: name, userName: name, password });
}
