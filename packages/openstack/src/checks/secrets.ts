/** Barbican's secrets and containers. */
import type { NodeOf } from "@keelson/utilities";
import { ContainerV1 } from "../keymanager/containerV1";
import { SecretV1 } from "../keymanager/secretV1";
import { error, on } from "./support/rules";

const partsOf: Record<string, { required: string[]; optional: string[] }> = {
  rsa: { required: ["public_key", "private_key"], optional: ["private_key_passphrase"] },
  certificate: { required: ["certificate"], optional: ["private_key", "private_key_passphrase", "intermediates"] },
};

function containerFault({ assumed, inputs }: NodeOf<typeof ContainerV1>): string | false | undefined {
  // The plugin holds them as a set, so an exact repeat is dropped.
  const refs = [...new Map(assumed.secretRefs?.map((ref) => [`${ref.name} ${ref.secretRef}`, ref])).values()];
  if (refs.length === 0) return false;
  const names = new Set(inputs.secretRefs?.map(({ name = "" }) => name));
  if (names.size < refs.length) return "Two of them have the same name, or none.";
  if (new Set(refs.map(({ secretRef }) => secretRef)).size < refs.length) return "Two of them are the same secret.";
  const { required = [], optional } = partsOf[inputs.type] ?? {};
  const isWrong =
    optional &&
    (required.some((name) => !names.has(name)) ||
      [...names].some((name) => ![...required, ...optional].includes(name)));
  return isWrong && `This type needs ${required.join(" and ")}, and may have ${optional.join(", ")}.`;
}

export const secrets = [
  error(
    {
      rule: "openstack/secret-payload",
      summary: "A secret has a payload with a content type, and one that is not text is given in base64.",
      fix: 'Give text the payloadContentType "text/plain". Give bytes in base64, as "application/octet-stream" with the encoding "base64".',
      source: "barbican, api/controllers/secrets.py, on_put",
    },
    on(SecretV1, (secret) => {
      if (!secret.has("payload")) return { path: "payload", message: "The plugin cannot create a secret without one." };
      if (!secret.has("payloadContentType"))
        return { path: "payloadContentType", message: "The payload has no content type." };
      const isBytes = !/^text\//i.test(secret.inputs.payloadContentType!);
      const message = "The plugin reads bytes back in base64, so they must be given in it.";
      return (
        isBytes && secret.inputs.payloadContentEncoding !== "base64" && { path: "payloadContentEncoding", message }
      );
    }),
  ),
  error(
    {
      rule: "openstack/container-secrets",
      summary: "A container's secrets are distinct, and have the names that its type calls for.",
      fix: 'Name each secret for its part, or use the type "generic".',
      source: "barbican, common/validators.py, ContainerValidator",
    },
    on(ContainerV1, (container) => {
      const message = containerFault(container);
      return message && { path: "secretRefs", message };
    }),
  ),
].flat();
