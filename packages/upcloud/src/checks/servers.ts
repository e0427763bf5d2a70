import { check, type Check, type CheckInfo, each, type NodeOf, repeats } from "@keelson/utilities";
import { LoadbalancerDynamicBackendMember } from "../loadbalancerDynamicBackendMember";
import { LoadbalancerStaticBackendMember } from "../loadbalancerStaticBackendMember";
import { Server } from "../server";
import { ServerGroup } from "../serverGroup";
import { Tag } from "../tag";
import { api, plugin } from "./sources";

/** The first release of each of UpCloud's templates that is set up by cloud-init. */
const CLOUD_INIT_SINCE = {
  "Ubuntu Server": 22,
  "Debian GNU/Linux": 12,
  AlmaLinux: 9,
  "Rocky Linux": 9,
  "CentOS Stream": 9,
};
/** Ubuntu 22.04 and 24.04, and Debian 12 and 13. */
const CLOUD_INIT_ID = /^01000000-0000-4000-8000-0000(30220200|30240200|20070100|20080100)$/;

function usesCloudInit({ inputs }: NodeOf<typeof Server>): boolean {
  const template = inputs.template?.storage ?? "";
  const isRecent = ([system, since]: [string, number]): boolean =>
    template.startsWith(`${system} `) && parseInt(template.slice(system.length)) >= since;
  return CLOUD_INIT_ID.test(template) || Object.entries(CLOUD_INIT_SINCE).some(isRecent);
}

const isDomainName = (name: string): boolean =>
  /[^\d.]/.test(name) && name.split(".").every((label) => /^(?!-)[\w-]{1,63}(?<!-)$/.test(label));

const domainName: CheckInfo = {
  rule: "upcloud/domain-name",
  severity: "error",
  summary: "A server's host name and a backend member's name are valid domain names.",
  fix: "Use labels of 1 to 63 characters that neither start nor end with a hyphen, and not only digits.",
  source: "terraform-provider-upcloud, internal/validator/domainname.go: ValidateDomainName",
};

const membersOf = ({ inputs }: NodeOf<typeof ServerGroup>): string[] => inputs.members ?? [];
const tagsOf = ({ inputs }: NodeOf<typeof Server>): string[] => inputs.tags ?? [];

export const servers: readonly Check[] = [
  check({
    rule: "upcloud/cloud-init-metadata",
    severity: "error",
    summary: "A server whose template uses cloud-init does not turn the metadata service off.",
    fix: "Set metadata to true.",
    source: api("METADATA_DISABLED_ON_CLOUD-INIT"),
    of: Server,
    find: (server) =>
      server.inputs.metadata === false &&
      usesCloudInit(server) && {
        path: "metadata",
        message: `The template ${server.show("template.storage")} uses cloud-init, which needs the metadata service.`,
      },
  }),
  check({
    rule: "upcloud/cloud-init-metadata-unset",
    severity: "warning",
    summary: "A server whose template uses cloud-init turns the metadata service on.",
    fix: "Set metadata to true.",
    source: plugin("server/server.go: metadata"),
    of: Server,
    find: (server) =>
      !server.has("metadata") &&
      usesCloudInit(server) && {
        path: "metadata",
        message: `The template ${server.show("template.storage")} uses cloud-init, and the plugin does not turn on the metadata service for it.`,
      },
  }),
  check({
    ...domainName,
    of: Server,
    find: (server) =>
      !isDomainName(server.inputs.hostname) && {
        path: "hostname",
        message: `${server.show("hostname")} is not a domain name.`,
      },
  }),
  ...[LoadbalancerStaticBackendMember, LoadbalancerDynamicBackendMember].map((of) =>
    check({
      ...domainName,
      of,
      find: (member) =>
        member.inputs.name &&
        !isDomainName(member.inputs.name) && { path: "name", message: `${member.show("name")} is not a domain name.` },
    }),
  ),
  check({
    rule: "upcloud/repeated-tag",
    severity: "error",
    summary: "No two tags of a server differ by case alone.",
    fix: "Remove one of them.",
    source: plugin("server/validators.go: noDuplicateTagsValidator"),
    of: Server,
    find: (server, graph) =>
      repeats(graph, server.inputs.tags, (tag) => tag.toLowerCase()).map((at) => ({
        path: `tags[${at}]`,
        message: `The tag ${server.show(`tags[${at}]`)} is given twice, since case does not count.`,
      })),
  }),
  check({
    rule: "upcloud/tag-managed-twice",
    severity: "warning",
    summary: "A Tag lists every server that carries it.",
    fix: "Tag the servers either through Server.tags alone, which creates the tag, or through Tag.servers alone.",
    source: plugin("tag/tag.go: resourceTagRead"),
    of: Tag,
    find({ inputs, provider }, graph) {
      const listed = new Set(inputs.servers);
      const other = graph
        .having(Server, tagsOf, inputs.name)
        .find((server) => server.provider === provider && !listed.has(server.id));
      return (
        other && {
          path: "servers",
          message: `${other.label} gives itself this tag, and after a refresh the tag takes it away again.`,
        }
      );
    },
  }),
  check({
    rule: "upcloud/untracked-members",
    severity: "error",
    summary: "A server group that lists its members tracks them.",
    fix: "Leave out members, or trackMembers.",
    source: plugin("servergroup/validators.go: trackMembersValidator"),
    of: ServerGroup,
    find: (group) =>
      group.inputs.trackMembers === false &&
      group.has("members") && { path: "trackMembers", message: "It cannot be false while members is given." },
  }),
  check({
    rule: "upcloud/group-managed-twice",
    severity: "error",
    summary: "A server does not join a group that lists its own members.",
    fix: "Have all of the group's servers join in one way: through its members, or through their serverGroup.",
    source: plugin("servergroup/servergroup.go: setValues"),
    of: Server,
    find({ inputs }, graph) {
      const group = graph.find(ServerGroup, inputs.serverGroup);
      return (
        group?.has("members") && {
          path: "serverGroup",
          message: `${group.label} lists its members without this server, so each of the two keeps undoing the other.`,
        }
      );
    },
  }),
  check({
    rule: "upcloud/server-in-two-groups",
    severity: "error",
    summary: "A server is in one group at most.",
    fix: "Take it out of one of them.",
    source: api("ALREADY_IN_SERVER_GROUP"),
    of: ServerGroup,
    clash: true,
    find: (group, graph) =>
      each(graph, group.inputs.members, (id, at) => {
        const joined = graph.find(ServerGroup, graph.find(Server, id)?.inputs.serverGroup);
        const other = [joined, graph.having(ServerGroup, membersOf, id)[0]].find((one) => one && one.id !== group.id);
        return other && { path: `members[${at}]`, message: `The server is in ${other.label} already.` };
      }),
  }),
];
