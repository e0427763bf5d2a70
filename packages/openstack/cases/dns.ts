import { dns } from "@keelson/openstack";

const zone = () => new dns.Zone("main", { name: "acme.example.", email: "admin@example.org" }).id;
const www = { name: "www.acme.example.", type: "A", records: ["192.0.2.1"] };

export default {
  "openstack/zone-settings"(mistake: boolean) {
    new dns.Zone("main", { name: "acme.example.", email: mistake ? undefined : "admin@example.org" });
  },
  "openstack/record-name"(mistake: boolean) {
    new dns.RecordSet("www", { ...www, zoneId: zone(), name: mistake ? "www." : "www.acme.example." });
  },
  "openstack/record-data"(mistake: boolean) {
    new dns.RecordSet("www", {
      ...www,
      zoneId: zone(),
      type: "CNAME",
      records: [mistake ? "example.org" : "example.org."],
    });
  },
  "openstack/record-data: text with spaces"(mistake: boolean) {
    new dns.RecordSet("spf", {
      ...www,
      zoneId: zone(),
      type: "TXT",
      records: [mistake ? "v=spf1 -all" : '"v=spf1 -all"'],
    });
  },
  "openstack/duplicate-record-set"(mistake: boolean) {
    const { zoneId } = new dns.RecordSet("a", {
      ...www,
      zoneId: zone(),
      records: mistake ? ["192.0.2.1"] : ["192.0.2.1", "192.0.2.2"],
    });
    if (mistake) new dns.RecordSet("b", { ...www, zoneId, records: ["192.0.2.2"] });
  },
  "openstack/alias-not-alone"(mistake: boolean) {
    new dns.RecordSet("site", {
      zoneId: zone(),
      name: mistake ? "acme.example." : "www.acme.example.",
      type: "CNAME",
      records: ["example.org."],
    });
  },
  "openstack/alias-not-alone: beside an address"(mistake: boolean) {
    const { zoneId } = new dns.RecordSet("www", { ...www, zoneId: zone() });
    new dns.RecordSet("alias", {
      zoneId,
      name: mistake ? www.name : "web.acme.example.",
      type: "CNAME",
      records: ["example.org."],
    });
  },
};
