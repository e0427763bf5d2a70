import { check, closestName, type NodeOf, type Problems } from "@keelson/utilities";
import { AclPolicy } from "../aclPolicy";
import { CAPABILITIES, type PolicyWord, wordsOf } from "../syntax/acl";

const source = "hashicorp/nomad, acl/policy.go, Parse";
const NAMES = new Map([
  ["namespace", /^[a-zA-Z0-9*-]{1,128}$/],
  ["host_volume", /^[a-zA-Z0-9*-]{1,128}$/],
  ["node_pool", /^[\w*-]{1,128}$/],
]);
const SECTIONS = [...NAMES.keys(), "agent", "node", "operator", "plugin", "quota", "sentinel"];
const capabilities = new Map<string, readonly string[]>(Object.entries(CAPABILITIES));

/** Nomad takes `scale` wherever it takes the others, though only a namespace gives it a meaning. */
const policiesOf = (section: string): string[] => ["read", "write", "deny", section === "plugin" ? "list" : "scale"];

function suggestion(word: string, allowed: readonly string[]): string {
  const meant = closestName(word, [...allowed]);
  return meant ? `Did you mean ${meant}?` : `Use one of: ${allowed.join(", ")}.`;
}

/** Asks `judge` about each word that is not made up. It completes a sentence that starts with the word. */
const judging =
  (judge: (word: PolicyWord) => string | false | undefined) =>
  (node: NodeOf<typeof AclPolicy>): Problems =>
    wordsOf(node.inputs.rulesHcl).map((each) => {
      const fault = judge(each);
      if (!fault || node.isGuess(each.word)) return undefined;
      return { path: "rulesHcl", message: `${node.show("rulesHcl", each.word)} ${fault}` };
    });

export const aclRuleChecks = [
  check({
    of: AclPolicy,
    rule: "nomad/acl-word",
    severity: "error",
    summary: "A policy's capabilities and policy words are those that Nomad has for their block.",
    fix: "Correct the word.",
    source,
    find: judging(({ role, section, word }) => {
      const allowed =
        role === "capability" ? capabilities.get(section) : role === "policy" && word && policiesOf(section);
      return allowed && !allowed.includes(word)
        ? `is not a ${role} of ${section}. ${suggestion(word, allowed)}`
        : false;
    }),
  }),
  check({
    of: AclPolicy,
    rule: "nomad/acl-name",
    severity: "error",
    summary: 'In a policy, a name has up to 128 letters, digits, "-" and "*". Only a node pool\'s may have "_".',
    fix: 'Write "*" in place of the other characters, or rename what the rule is for.',
    source,
    find: judging(
      ({ role, section, word }) =>
        role === "name" && NAMES.get(section)?.test(word) === false && `is not a name that a ${section} rule can have.`,
    ),
  }),
  check({
    of: AclPolicy,
    rule: "nomad/acl-without-effect",
    severity: "warning",
    summary:
      "A policy has only blocks that Nomad knows, and no variable path starts with a slash. Nomad 2.0 refuses both.",
    fix: "Correct the block or the path.",
    source,
    find: judging(({ role, word }) =>
      role === "section"
        ? !SECTIONS.includes(word) && `is no block of a policy. ${suggestion(word, SECTIONS)}`
        : role === "path" && word.startsWith("/") && "starts with a slash, which no variable's path does.",
    ),
  }),
];
