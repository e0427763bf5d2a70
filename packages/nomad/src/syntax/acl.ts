/** The words of Nomad's ACL policies, as of Nomad 2.0.5. */
import { tokensOf } from "./hcl";
import { parseJson } from "./json";

/** By the block that takes them. */
export const CAPABILITIES = {
  namespace: [
    "deny",
    "list-jobs",
    "parse-job",
    "read-job",
    "submit-job",
    "dispatch-job",
    "scale-job",
    "register-job",
    "revert-job",
    "deregister-job",
    "purge-job",
    "evaluate-job",
    "plan-job",
    "tag-job-version",
    "stable-job",
    "force-periodic-job",
    "read-logs",
    "read-fs",
    "alloc-exec",
    "alloc-node-exec",
    "alloc-lifecycle",
    "gc-allocation",
    "pause-allocation",
    "fail-deployment",
    "pause-deployment",
    "promote-deployment",
    "unblock-deployment",
    "cancel-deployment",
    "set-alloc-health-deployment",
    "csi-register-plugin",
    "csi-write-volume",
    "csi-read-volume",
    "csi-list-volume",
    "csi-mount-volume",
    "host-volume-create",
    "host-volume-register",
    "host-volume-read",
    "host-volume-write",
    "host-volume-delete",
    "list-scaling-policies",
    "read-scaling-policy",
    "read-job-scaling",
    "submit-recommendation",
    "delete-service-registration",
    "sentinel-override",
  ],
  variables: ["list", "read", "write", "destroy", "deny"],
  node_pool: ["read", "write", "delete", "deny"],
  host_volume: ["mount-readonly", "mount-readwrite", "deny"],
  operator: ["snapshot-save", "license-read", "keyring-read", "keyring-rotate", "keyring-delete", "deny"],
  sentinel: ["sentinel-read", "sentinel-submit", "sentinel-delete", "deny"],
} as const;

export interface PolicyWord {
  readonly role: "section" | "name" | "path" | "policy" | "capability";
  /** The block that it is in, such as `namespace` or `variables`. */
  readonly section: string;
  readonly word: string;
}

const LABELLED = ["namespace", "node_pool", "host_volume"];

/** No policy nests deeper, even as JSON with every block in a list. */
const DEEPEST = 16;

/** HCL's escapes are JSON's, and `\U` with eight digits. */
function unquoted(token: string): string {
  if (!token.startsWith('"')) return token;
  const json = token.replace(/\\(?:U000([\da-f]{5})|.)/gi, (escape, code?: string) =>
    code ? String.fromCodePoint(parseInt(code, 16)) : escape,
  );
  return (parseJson(json) as string | undefined) ?? token.slice(1, -1);
}

/**
 * The words of a policy in HCL or JSON, each with its role. The two differ only in punctuation, so a word's place is
 * taken to be the words before each bracket that is open.
 */
export function wordsOf(policy: string): PolicyWord[] {
  const words: PolicyWord[] = [];
  const open: { bracket: string; heading: string[] }[] = [];
  let pending: string[] = [];
  for (const token of tokensOf(policy)) {
    const place = open.flatMap(({ heading }) => heading);
    if (token === "}" || token === "]") open.pop();
    else if (token === "{" || token === "[") {
      if (open.push({ bracket: token, heading: pending.slice(-DEEPEST) }) > DEEPEST) break;
      words.push(...headingWords([...place, ...pending.slice(-DEEPEST)], place.length, token));
    } else if (/^["\w]/.test(token)) {
      const word = unquoted(token);
      const [block = "", ...below] = place;
      const section = block === "namespace" && below.join().includes("variables,path") ? "variables" : block;
      // In JSON the name of a labelled block is a key, and may well be "policy".
      const isBody = block !== "" && below.length === Number(LABELLED.includes(block));
      if (open.at(-1)?.bracket === "[" && below.at(-1)?.toLowerCase() === "capabilities") {
        words.push({ role: "capability", section, word });
      } else if (isBody && pending.at(-1)?.toLowerCase() === "policy") {
        words.push({ role: "policy", section, word });
        pending = [];
      } else pending.push(word);
      continue;
    } else continue;
    pending = [];
  }
  return words;
}

/** The words that a bracket's heading adds to a place, which had `known` words before. */
function headingWords(place: string[], known: number, bracket: string): PolicyWord[] {
  const [section = "", name, block, kind, path] = place;
  const isNew = (index: number): boolean => known <= index && index < place.length;
  const words: PolicyWord[] = [];
  if (isNew(0)) words.push({ role: "section", section, word: section.toLowerCase() });
  if (isNew(1) && name !== undefined && place.length === 2 && bracket === "{")
    words.push({ role: "name", section, word: name });
  if (isNew(4) && path !== undefined && block === "variables" && kind === "path")
    words.push({ role: "path", section: block, word: path });
  return words;
}
