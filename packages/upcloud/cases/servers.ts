import * as upcloud from "@keelson/upcloud";
import { backend, member, server, UBUNTU } from "./support";

export default {
  "upcloud/cloud-init-metadata"(mistake) {
    server("web", { template: { storage: UBUNTU }, metadata: !mistake });
  },
  "upcloud/cloud-init-metadata: an older template"(mistake) {
    server("web", {
      template: { storage: mistake ? "Debian GNU/Linux 12 (Bookworm)" : "Debian GNU/Linux 11 (Bullseye)" },
      metadata: false,
    });
  },
  "upcloud/cloud-init-metadata-unset"(mistake) {
    server("web", { template: { storage: UBUNTU }, metadata: mistake ? undefined : true });
  },
  "upcloud/domain-name"(mistake) {
    server("web", { hostname: mistake ? "web-.example.com" : "web-1.example.com" });
  },
  "upcloud/domain-name: a member named by its address"(mistake) {
    member("one", backend(), { name: mistake ? "10.0.0.10" : "web-1" });
  },
  "upcloud/repeated-tag"(mistake) {
    server("web", { tags: ["prod", mistake ? "Prod" : "web"] });
  },
  "upcloud/tag-managed-twice"(mistake) {
    const web = server("web", { tags: mistake ? ["prod"] : undefined });
    new upcloud.Tag("prod", { name: "prod", servers: mistake ? [] : [web.id] });
  },
  "upcloud/untracked-members"(mistake) {
    new upcloud.ServerGroup("web", { title: "Web", members: [server().id], trackMembers: !mistake });
  },
  "upcloud/group-managed-twice"(mistake) {
    const group = new upcloud.ServerGroup("web", { title: "Web", members: mistake ? [server("one").id] : undefined });
    server("two", { serverGroup: group.id });
  },
  "upcloud/server-in-two-groups"(mistake) {
    const web = server();
    new upcloud.ServerGroup("a", { title: "A", members: [web.id] });
    new upcloud.ServerGroup("b", { title: "B", members: [mistake ? web.id : server("other").id] });
  },
  "upcloud/label-key"(mistake) {
    server("web", { labels: { [mistake ? "_env" : "env"]: "prod" } });
  },
  "upcloud/read-only"(mistake) {
    server("web", {
      login: mistake ? { user: "deploy", password: "my-own-password" } : { user: "deploy", keys: ["ssh-ed25519 AAAA"] },
    });
  },
};
