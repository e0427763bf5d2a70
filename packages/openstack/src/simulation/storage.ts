/** Images, objects and secrets, whose addresses are built from their ids. */
import { createHash } from "node:crypto";
import { type Cloud, simulate } from "@keelson/utilities";
import { Image } from "../images/image";
import { ContainerV1 } from "../keymanager/containerV1";
import { OrderV1 } from "../keymanager/orderV1";
import { SecretV1 } from "../keymanager/secretV1";
import { ContainerObject } from "../objectstorage/containerObject";

const reference = (cloud: Cloud, kind: string, id: string): string =>
  cloud.guess(`https://barbican.example.com:9311/v1/${kind}/${id}`);

export const storage = [
  simulate(Image, ({ id, imageId }) => {
    const own = imageId || id;
    return { id: own, imageId: own, file: `/v2/images/${own}/file` };
  }),

  simulate(ContainerObject, ({ content }) =>
    content === undefined
      ? {}
      : { etag: createHash("md5").update(content).digest("hex"), contentLength: Buffer.byteLength(content) },
  ),

  simulate(SecretV1, ({ id, payloadContentType }, cloud) => ({
    secretRef: reference(cloud, "secrets", id),
    contentTypes: payloadContentType ? { default: payloadContentType } : undefined,
  })),

  simulate(ContainerV1, ({ id }, cloud) => ({ containerRef: reference(cloud, "containers", id) })),

  // An order for one key yields a secret, and an order for a pair yields a container.
  simulate(OrderV1, ({ id, type }, cloud) => ({
    orderRef: reference(cloud, "orders", id),
    secretRef: type === "key" ? reference(cloud, "secrets", cloud.make("secret", "uuid")) : "",
    containerRef: type === "key" ? "" : reference(cloud, "containers", cloud.make("container", "uuid")),
    subStatus: "",
    subStatusMessage: "",
  })),
];
