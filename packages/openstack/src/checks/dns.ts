import { each, type Graph, type NodeOf } from "@keelson/utilities";
import { parseAddress } from "../addresses";
import { RecordSet } from "../dns/recordSet";
import { Zone } from "../dns/zone";
import { claim, error, exclusive, on } from "./support/rules";

type Records = NodeOf<typeof RecordSet>;

const central = (name: string): string => `designate, central/service.py, ${name}`;

const domain = /^(?:(?!-)[\w-]{1,63}(?<!-)\.)+$/;
const isDomain = (text = ""): boolean => text.length < 255 && domain.test(text);

const longestText = 255;
function isText(text: string): boolean {
  const isQuoted = text.startsWith('"') && text.endsWith('"');
  return isQuoted
    ? text.length <= longestText || text.includes('" "')
    : text.length <= longestText && !/\s|^"|"$/.test(text);
}

const named = { form: "a name that ends in a dot", fits: isDomain };
const recordForms: Record<string, { form: string; fits: (text: string) => boolean } | undefined> = {
  A: { form: "an IPv4 address", fits: (text) => parseAddress(text)?.version === 4 },
  AAAA: { form: "an IPv6 address", fits: (text) => parseAddress(text)?.version === 6 },
  CNAME: named,
  NS: named,
  PTR: named,
  MX: { form: "a priority and a name that ends in a dot", fits: (text) => /^\d+ \S*\.$/.test(text) },
  SRV: {
    form: "a priority, a weight, a port and a name that ends in a dot",
    fits: (text) => /^\d+ \d+ \d+ \S*\.$/.test(text),
  },
  TXT: { form: "text in double quotes, in parts of up to 255 characters", fits: isText },
};

const nameKey = ({ inputs }: Records): string => `${inputs.zoneId} ${inputs.name}`;
const aliasKey = (records: Records): string | undefined =>
  records.inputs.type === "CNAME" ? nameKey(records) : undefined;

function nameFault(records: Records, graph: Graph): string | false | undefined {
  const { name = "", type, zoneId } = records.inputs;
  if (!isDomain(name.replace(/^\*\./, ""))) return `${records.show("name")} is not a full DNS name.`;
  if (type === "SRV" && !/^_[^.]+\._/.test(name)) return "The name of an SRV record starts with _service._protocol.";
  const zone = graph.find(Zone, zoneId);
  return (
    zone &&
    !`.${name}`.endsWith(`.${zone.inputs.name}`) &&
    `${records.show("name")} is not within ${zone.show("name")}.`
  );
}

export const dns = [
  error(
    {
      rule: "openstack/zone-settings",
      summary:
        "A zone has a full name of two labels or more. A primary zone has an email address, and a secondary one has masters instead.",
      fix: "Set name, with a final dot, and email. For a secondary zone, set masters and leave out email and ttl.",
      source: "designate, objects/zone.py, Zone.validate",
    },
    on(Zone, (zone) => {
      const isSecondary = zone.inputs.type === "SECONDARY";
      const kind = `A ${isSecondary ? "secondary" : "primary"} zone`;
      return [
        zone.has("email") === isSecondary && {
          path: "email",
          message: `${kind} ${isSecondary ? "has none" : "needs one"}.`,
        },
        !!zone.assumed.masters?.length !== isSecondary && {
          path: "masters",
          message: `${kind} ${isSecondary ? "needs them" : "has none"}.`,
        },
        isSecondary && zone.inputs.ttl && { path: "ttl", message: `${kind} has none.` },
      ];
    }),
    on(Zone, (zone) => {
      const { name = "" } = zone.inputs;
      return (
        (!isDomain(name) || name.split(".").length < 3) && {
          path: "name",
          message: `${zone.show("name")} is not a zone's name.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/record-name",
      summary: "A record set has a full name within its zone.",
      fix: "End the name with the zone's, as in pulumi.interpolate`www.${zone.name}`.",
      source: central("_is_valid_recordset_name"),
    },
    on(RecordSet, (records, graph) => {
      const message = nameFault(records, graph);
      return message && { path: "name", message };
    }),
  ),
  error(
    {
      rule: "openstack/record-data",
      summary: "A record set has a type, and its records have that type's form.",
      fix: "Write each record as in a zone file, with full names.",
      source: "designate, objects/rrdata_*.py, from_string",
    },
    on(RecordSet, (records, graph) => {
      if (!records.has("type")) return { path: "type", message: "It has no type." };
      const { form, fits } = recordForms[records.inputs.type!] ?? {};
      return each(graph, records.inputs.records, (text, index) => {
        const path = `records[${index}]`;
        return fits && !fits(text) && { path, message: `${records.show(path)} is not ${form}.` };
      });
    }),
  ),
  exclusive(
    {
      rule: "openstack/duplicate-record-set",
      summary: "A zone has one record set for each name and type. Designate makes the zone's own NS and SOA sets.",
      fix: "Put all the records in one set.",
      source: "designate, storage/impl_sqlalchemy/tables.py, unique_recordset",
      clash: true,
      taken: "has records of this name and type",
    },
    on(Zone, ({ id, inputs }) => ["NS", "SOA"].map((type) => claim("name", id, inputs.name, type))),
    on(RecordSet, ({ inputs }) => [claim("name", inputs.zoneId, inputs.name, inputs.type)]),
  ),
  error(
    {
      rule: "openstack/alias-not-alone",
      summary: "A CNAME is the only record of its name, so it cannot have the zone's own name.",
      fix: "Use A or AAAA records, or give the alias a name of its own and one target.",
      source: central("_is_valid_recordset_placement"),
      clash: true,
    },
    on(RecordSet, (records, graph) => {
      const { type, name, zoneId } = records.inputs;
      const other =
        type === "CNAME" ? graph.earlier(records, nameKey) : graph.having(RecordSet, aliasKey, nameKey(records))[0];
      if (other && other.order < records.order && other.inputs.type !== type)
        return { path: "name", message: `${other.label} has the same name.` };
      if (type !== "CNAME") return false;
      if (name === graph.find(Zone, zoneId)?.inputs.name)
        return { path: "name", message: "This is the zone's own name." };
      return new Set(records.inputs.records).size > 1 && { path: "records", message: "It has several targets." };
    }),
  ),
].flat();
