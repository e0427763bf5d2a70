import { keymanager } from "@keelson/openstack";

const text = { payload: "example", payloadContentType: "text/plain" };

export default {
  "openstack/secret-payload"(mistake: boolean) {
    new keymanager.SecretV1("token", { ...text, payloadContentType: mistake ? undefined : "text/plain" });
  },
  "openstack/secret-payload: none"(mistake: boolean) {
    new keymanager.SecretV1("token", { ...text, payload: mistake ? undefined : "example" });
  },
  "openstack/secret-payload: bytes"(mistake: boolean) {
    const bytes = { payload: "ZXhhbXBsZQ==", payloadContentType: "application/octet-stream" };
    new keymanager.SecretV1("key", { ...bytes, payloadContentEncoding: mistake ? undefined : "base64" });
  },
  "openstack/container-secrets"(mistake: boolean) {
    const { secretRef } = new keymanager.SecretV1("certificate", text);
    new keymanager.ContainerV1("tls", {
      type: "certificate",
      secretRefs: [{ name: mistake ? "cert" : "certificate", secretRef }],
    });
  },
};
