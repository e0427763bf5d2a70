import * as rancher2 from "@keelson/rancher2";

export default {
  "rancher2/feature-name-missing"(mistake) {
    new rancher2.Feature("fleet", { name: mistake ? undefined : "fleet", value: true });
  },
  "rancher2/setting-name-missing"(mistake) {
    new rancher2.Setting("ui-brand", { name: mistake ? undefined : "ui-brand", value: "suse" });
  },
  "rancher2/setting-value"(mistake) {
    new rancher2.Setting("retention", { name: "delete-inactive-user-after", value: mistake ? "30d" : "720h" });
  },
  "rancher2/set-twice"(mistake) {
    new rancher2.Feature("one", { name: "fleet", value: true });
    new rancher2.Feature("two", { name: mistake ? "fleet" : "harvester", value: false });
  },
  "rancher2/token-too-long"(mistake) {
    new rancher2.Token("pipeline", { ttl: (mistake ? 365 : 90) * 24 * 3600 });
  },
};
