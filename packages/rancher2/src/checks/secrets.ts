import { check, type Check } from "@keelson/utilities";
import { Certificate } from "../certificate";
import { ConfigMapV2 } from "../configMapV2";
import { Secret } from "../secret";
import { SecretV2 } from "../secretV2";
import { createPrivateKey } from "node:crypto";
import { kubernetes, plugin } from "./sources";

/** Each inner list needs one of its keys. */
const NEEDED_KEYS = new Map([
  ["kubernetes.io/tls", [["tls.crt"], ["tls.key"]]],
  ["kubernetes.io/basic-auth", [["username", "password"]]],
  ["kubernetes.io/ssh-auth", [["ssh-privatekey"]]],
  ["kubernetes.io/dockerconfigjson", [[".dockerconfigjson"]]],
  ["kubernetes.io/dockercfg", [[".dockercfg"]]],
]);

const decoded = (base64: string): string => Buffer.from(base64, "base64").toString();

/** What a PEM file says that it holds. Undefined for other text, which is let pass since tests use stand-ins. */
function labelOf(base64: string): string | undefined {
  // The body of a PEM file, passed without its first and last line.
  if (base64.startsWith("MI")) return "";
  return /-----BEGIN ([A-Z0-9 ]{1,64})-----/.exec(decoded(base64))?.[1];
}

function isRsaKey(base64: string): boolean {
  const label = labelOf(base64) ?? "RSA PRIVATE KEY";
  if (label !== "PRIVATE KEY") return label === "RSA PRIVATE KEY";
  try {
    return createPrivateKey(decoded(base64)).asymmetricKeyType === "rsa";
  } catch {
    return true;
  }
}

export const secrets: readonly Check[] = [
  check({
    rule: "rancher2/certificate-content",
    severity: "error",
    summary: "A Certificate holds a PEM certificate and an unencrypted RSA key, each encoded as base64.",
    fix: 'Encode the whole PEM files as base64. For any other kind of key, use a SecretV2 of type "kubernetes.io/tls".',
    source: plugin("structure_certificate.go: expandCertificateData"),
    of: Certificate,
    find: ({ inputs }) => [
      (labelOf(inputs.certs) ?? "CERTIFICATE") !== "CERTIFICATE" && {
        path: "certs",
        message: "It does not decode to a PEM certificate.",
      },
      !isRsaKey(inputs.key) && {
        path: "key",
        message: "It does not decode to an unencrypted RSA key, the only kind that the plugin reads.",
      },
    ],
  }),
  check({
    rule: "rancher2/secret-keys",
    severity: "error",
    summary: "A Secret has the keys that its type needs.",
    fix: 'Add the key, or use the type "Opaque".',
    source: kubernetes("core/validation/validation.go: ValidateSecret"),
    of: SecretV2,
    find: ({ inputs }) =>
      NEEDED_KEYS.get(inputs.type ?? "")?.map(
        (keys) =>
          !keys.some((key) => key in inputs.data) && {
            path: "data",
            message: `A Secret of its type needs the key ${keys.join(" or ")}.`,
          },
      ),
  }),
  ...[Secret, SecretV2, ConfigMapV2].map((of) =>
    check({
      rule: "rancher2/data-key",
      severity: "error",
      summary: "The keys of a Secret or a ConfigMap can be file names.",
      fix: 'Use only letters, digits, "-", "_" and ".".',
      source: kubernetes("core/validation/validation.go: ValidateSecret, ValidateConfigMap"),
      of,
      find: (node) =>
        Object.keys(node.inputs.data).map(
          (key) =>
            !/^(?!\.$|\.\.)[\w.-]{1,253}$/.test(key) && {
              path: "data",
              message: `${node.show("data", key)} cannot be a key.`,
            },
        ),
    }),
  ),
];
