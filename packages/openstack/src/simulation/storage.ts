/** Images, objects and secrets, whose addresses are built from their ids. */
import { createHash } from "node:crypto";
import { type Cloud, simulate } from "@keelson/utilities";
import { Image } from "../images/image";
import { ContainerV1 } from "../keymanager/containerV1";
import { OrderV1 } from "../keymanager/orderV1";
import { SecretV1 } from "../keymanager/secretV1";
import { AccountV1 } from "../objectstorage/accountV1";
import { Container } from "../objectstorage/container";
import { ContainerObject } from "../objectstorage/containerObject";

const reference = (cloud: Cloud, kind: string, id: string): string =>
  cloud.guess(`https://barbican.example.com:9311/v1/${kind}/${id}`);

const OPEN_TO_PROJECT = { read: { projectAccess: true } };

export const storage = [
  simulate(AccountV1, () => ({ bytesUsed: 0, containerCount: 0, objectCount: 0, quotaBytes: 0 })),

  simulate(Container, ({ storageClass = "" }) => ({ storageClass })),

  simulate(Image, ({ id, imageId }, cloud) => {
    const own = imageId || id;
    const properties = { os_hash_algo: "sha512", os_hash_value: cloud.make("hash", "<hex:128>") };
    return { id: own, imageId: own, file: `/v2/images/${own}/file`, properties };
  }),

  simulate(ContainerObject, ({ content }) =>
    content === undefined
      ? {}
      : { etag: createHash("md5").update(content).digest("hex"), contentLength: Buffer.byteLength(content) },
  ),

  simulate(SecretV1, ({ id, payloadContentType, acl }, cloud) => ({
    acl: acl ?? OPEN_TO_PROJECT,
    secretRef: reference(cloud, "secrets", id),
    contentTypes: payloadContentType ? { default: payloadContentType } : undefined,
  })),

  simulate(ContainerV1, ({ id, acl }, cloud) => ({
    acl: acl ?? OPEN_TO_PROJECT,
    containerRef: reference(cloud, "containers", id),
  })),

  // An order for one key yields a secret, and an order for a pair yields a container.
  simulate(OrderV1, ({ id, type }, cloud) => ({
    orderRef: reference(cloud, "orders", id),
    secretRef: type === "key" ? reference(cloud, "secrets", cloud.make("secret", "uuid")) : "",
    containerRef: type === "key" ? "" : reference(cloud, "containers", cloud.make("container", "uuid")),
    subStatus: "",
    subStatusMessage: "",
  })),
];
