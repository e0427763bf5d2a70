import { blockstorage, compute, identity, images, networking } from "@keelson/openstack";
import { upload } from "./support";

const small = { vcpus: 1, ram: 512, disk: 1 };

export default {
  "openstack/name-taken"(mistake: boolean) {
    const first = new compute.Keypair("web", { name: "deploy" });
    new compute.Keypair("db", { name: mistake ? "deploy" : "deploy-db" }, { dependsOn: [first] });
  },
  "openstack/name-taken: projects"(mistake: boolean) {
    const first = new identity.Project("web", { name: "acme" });
    new identity.Project("db", { name: mistake ? "acme" : "acme-db" }, { dependsOn: [first] });
  },
  "openstack/id-taken"(mistake: boolean) {
    const first = new compute.Flavor("a", { ...small, flavorId: "acme-1" });
    new compute.Flavor("b", { ...small, flavorId: mistake ? "acme-1" : "acme-2" }, { dependsOn: [first] });
  },
  "openstack/access-not-grantable"(mistake: boolean) {
    const image = new images.Image("base", { ...upload, visibility: mistake ? undefined : "shared" });
    new images.ImageAccess("team", { imageId: image.id, memberId: new identity.Project("team").id });
  },
  "openstack/access-not-grantable: a flavor"(mistake: boolean) {
    const flavor = new compute.Flavor("small", { ...small, isPublic: mistake });
    new compute.FlavorAccess("team", { flavorId: flavor.id, tenantId: new identity.Project("team").id });
  },
  "openstack/access-not-grantable: a volume type"(mistake: boolean) {
    const type = new blockstorage.VolumeTypeV3("fast", { isPublic: mistake });
    new blockstorage.VolumeTypeAccessV3("team", { volumeTypeId: type.id, projectId: new identity.Project("team").id });
  },
  "openstack/duplicate-grant"(mistake: boolean) {
    const share = { action: "access_as_shared", objectType: "network", objectId: new networking.Network("lan").id };
    const first = new networking.RbacPolicyV2("web", { ...share, targetTenant: new identity.Project("web").id });
    new networking.RbacPolicyV2("db", {
      ...share,
      targetTenant: mistake ? first.targetTenant : new identity.Project("db").id,
    });
  },
  "openstack/second-volume-qos"(mistake: boolean) {
    const type = (name: string) => new blockstorage.VolumeTypeV3(name).id;
    const limit = (name: string) =>
      new blockstorage.QosV3(name, { consumer: "back-end", specs: { [`${name}_iops_sec`]: "500" } }).id;
    const first = new blockstorage.QosAssociationV3("read", { volumeTypeId: type("slow"), qosId: limit("read") });
    new blockstorage.QosAssociationV3("write", {
      volumeTypeId: mistake ? first.volumeTypeId : type("logs"),
      qosId: limit("write"),
    });
  },
  "openstack/unset-input-drifts: QoS specs"(mistake: boolean) {
    new blockstorage.QosV3("slow", { specs: { total_iops_sec: "500" }, consumer: mistake ? undefined : "back-end" });
  },
  "openstack/project-parent"(mistake: boolean) {
    new identity.Project("team", { parentId: new identity.Project("unit", { enabled: !mistake }).id });
  },
  "openstack/role-of-another-domain"(mistake: boolean) {
    const domainId = new identity.Project("customer", { isDomain: true }).id;
    const projectId = new identity.Project("team", { domainId: mistake ? undefined : domainId }).id;
    const roleId = new identity.Role("auditor", { domainId }).id;
    new identity.RoleAssignment("audit", { projectId, roleId, groupId: new identity.GroupV3("auditors").id });
  },
  "openstack/project-as-domain"(mistake: boolean) {
    new identity.GroupV3("admins", { domainId: new identity.Project("customer", { isDomain: !mistake }).id });
  },
};
