/** Grants of access to other projects, and the tree of projects itself. */
import { QosAssociationV3 } from "../blockstorage/qosAssociationV3";
import { QosV3 } from "../blockstorage/qosV3";
import { VolumeTypeAccessV3 } from "../blockstorage/volumeTypeAccessV3";
import { VolumeTypeV3 } from "../blockstorage/volumeTypeV3";
import { Flavor } from "../compute/flavor";
import { FlavorAccess } from "../compute/flavorAccess";
import { GroupV3 } from "../identity/groupV3";
import { Project } from "../identity/project";
import { Role } from "../identity/role";
import { RoleAssignment } from "../identity/roleAssignment";
import { User } from "../identity/user";
import { Image } from "../images/image";
import { ImageAccess } from "../images/imageAccess";
import { RbacPolicyV2 } from "../networking/rbacPolicyV2";
import { claim, error, exclusive, on } from "./support/rules";

const constraints = "keystone, resource/core.py, _enforce_project_constraints";

const qosOf = ({ inputs }: { inputs: { volumeTypeId: string } }): string => inputs.volumeTypeId;

export const sharing = [
  error(
    {
      rule: "openstack/access-not-grantable",
      summary: 'Access is granted to private flavors and volume types, and to images whose visibility is "shared".',
      fix: 'Set isPublic: false on the flavor or volume type, or visibility: "shared" on the image.',
      source:
        "nova, flavor_access.py, index; cinder, volume_types.py, add_volume_type_access; glance, image_members.py, _check_visibility_and_ownership",
    },
    on(
      FlavorAccess,
      ({ inputs }, graph) =>
        graph.find(Flavor, inputs.flavorId)?.inputs.isPublic && { path: "flavorId", message: "The flavor is public." },
    ),
    on(
      VolumeTypeAccessV3,
      ({ inputs }, graph) =>
        graph.find(VolumeTypeV3, inputs.volumeTypeId)?.inputs.isPublic && {
          path: "volumeTypeId",
          message: "The volume type is public.",
        },
    ),
    on(ImageAccess, ({ inputs }, graph) => {
      const image = graph.find(Image, inputs.imageId);
      return (
        image && image.inputs.visibility !== "shared" && { path: "imageId", message: `${image.label} is not shared.` }
      );
    }),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-grant",
      summary: "A project is granted access to an image, a volume type or one of Neutron's objects once.",
      fix: "Remove one of the two.",
      source:
        "glance, db/__init__.py, ImageMemberRepo.add; cinder, db/sqlalchemy/api.py, volume_type_access_add; neutron, db/rbac_db_models.py",
      clash: true,
      taken: "grants this",
    },
    on(ImageAccess, ({ inputs }) => [claim("memberId", inputs.imageId, inputs.memberId)]),
    on(VolumeTypeAccessV3, ({ inputs }) => [claim("projectId", inputs.volumeTypeId, inputs.projectId)]),
    on(RbacPolicyV2, ({ inputs }) => [claim("targetTenant", inputs.objectId, inputs.targetTenant, inputs.action)]),
  ),
  error(
    {
      rule: "openstack/second-volume-qos",
      summary: "A volume type has one set of QoS specs.",
      fix: "Put all the limits in one QosV3.",
      source: "cinder, volume/qos_specs.py, associate_qos_with_type",
      clash: true,
    },
    on(QosAssociationV3, (node, graph) => {
      const other = graph.earlier(node, qosOf);
      const differ =
        other &&
        other.inputs.qosId !== node.inputs.qosId &&
        [other, node].every(({ inputs }) => graph.find(QosV3, inputs.qosId));
      return differ && { path: "volumeTypeId", message: `${other.label} gives it other specs.` };
    }),
  ),
  error(
    {
      rule: "openstack/project-parent",
      summary: "A project's parent is enabled and in the same domain, and a domain has no parent.",
      fix: "Leave domainId out to take the parent's, and enable the parent.",
      source: constraints,
    },
    on(Project, (project, graph) => {
      const parent = graph.find(Project, project.inputs.parentId);
      const domains = [project.inputs.domainId, parent?.inputs.isDomain ? parent.id : parent?.inputs.domainId].map(
        (id) => graph.find(Project, id),
      );
      const message =
        (project.inputs.isDomain && project.has("parentId") && "A domain cannot have a parent.") ||
        (parent?.inputs.enabled === false && `${parent.label} is disabled.`) ||
        (domains.every(Boolean) && domains[0] !== domains[1] && `${parent?.label} is in another domain.`);
      return message && { path: "parentId", message };
    }),
  ),
  error(
    {
      rule: "openstack/project-as-domain",
      summary: "A domainId is that of a domain, and not of an ordinary project.",
      fix: "Use the project's domainId, or make it a domain with isDomain: true.",
      source: "keystone, resource/core.py, get_domain",
    },
    ...[Project, User, GroupV3, RoleAssignment].map((Class) =>
      on(Class as typeof User, ({ inputs }, graph) => {
        const project = graph.find(Project, inputs.domainId);
        return (
          project && !project.inputs.isDomain && { path: "domainId", message: `${project.label} is not a domain.` }
        );
      }),
    ),
  ),
  error(
    {
      rule: "openstack/role-of-another-domain",
      summary: "A role that belongs to a domain is assigned only on that domain's projects.",
      fix: "Leave out the role's domainId, or put the project in that domain.",
      source: "keystone, assignment/core.py, create_grant",
    },
    on(RoleAssignment, ({ inputs }, graph) => {
      const domain = graph.find(Project, graph.find(Role, inputs.roleId)?.inputs.domainId);
      const project = graph.find(Project, inputs.projectId);
      if (!domain || !project || project.has("parentId") || project.provider !== domain.provider) return false;
      const isOutside = !project.has("domainId") || (graph.find(Project, project.inputs.domainId) ?? domain) !== domain;
      return (
        isOutside && { path: "roleId", message: `The role belongs to ${domain.label}, and ${project.label} does not.` }
      );
    }),
  ),
].flat();
