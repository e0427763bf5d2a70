/** Most names in OpenStack may repeat. These may not. */
import type { ResourceClass } from "@keelson/utilities";
import { VolumeTypeV3 } from "../blockstorage/volumeTypeV3";
import { QosV3 } from "../blockstorage/qosV3";
import { AggregateV2 } from "../compute/aggregateV2";
import { Flavor } from "../compute/flavor";
import { Keypair } from "../compute/keypair";
import { Zone } from "../dns/zone";
import { ApplicationCredential } from "../identity/applicationCredential";
import { GroupV3 } from "../identity/groupV3";
import { Project } from "../identity/project";
import { Role } from "../identity/role";
import { User } from "../identity/user";
import { Image } from "../images/image";
import { FlavorV2 } from "../loadbalancer/flavorV2";
import { type Claim, claim, exclusive, on, type Reader } from "./support/rules";

/** The input is unique among the resources of the class that agree in the `within` inputs. */
const unique = (Class: ResourceClass, input: string, ...within: string[]): Reader<Claim[]> =>
  on(Class, ({ descriptor, inputs }) => {
    const values = inputs as Record<string, string | undefined>;
    return [claim(input, descriptor.token, values[input], ...within.map((scope) => values[scope] || ""))];
  });

export const uniqueNames = [
  exclusive(
    {
      rule: "openstack/name-taken",
      summary:
        "Key pairs, flavors, aggregates, volume types and their QoS specs, DNS zones and Keystone's objects have names of their own.",
      fix: "Choose another name, or leave it out to get one with a random suffix.",
      source: "the unique constraints in the database models of nova, cinder, keystone, octavia and designate",
      clash: true,
      taken: "has this name",
    },
    unique(Keypair, "name", "userId"),
    unique(Flavor, "name"),
    unique(AggregateV2, "name"),
    unique(VolumeTypeV3, "name"),
    unique(QosV3, "name"),
    unique(FlavorV2, "name"),
    unique(Zone, "name"),
    unique(User, "name", "domainId"),
    unique(GroupV3, "name", "domainId"),
    unique(Role, "name", "domainId"),
    unique(Project, "name", "domainId", "parentId", "isDomain"),
    unique(ApplicationCredential, "name"),
  ),
  exclusive(
    {
      rule: "openstack/id-taken",
      summary: "An id that a program chooses for a flavor or an image is used once.",
      fix: "Choose another id, or leave it out.",
      source: "nova, db/api/models.py, Flavors; glance, db/sqlalchemy/api.py, _image_update",
      clash: true,
      taken: "has this id",
    },
    unique(Flavor, "flavorId"),
    unique(Image, "imageId"),
  ),
].flat();
