/** Finds unknown capabilities and policy words in a Nomad ACL policy, written in HCL or JSON. */

export interface Mistake {
  readonly word: string;
  readonly role: string;
  readonly allowed: readonly string[];
}

const words = (text: string): string[] => text.trim().split(/\s+/);

const CAPABILITIES = new Map(
  Object.entries({
    namespace: words(`
      deny list-jobs parse-job read-job submit-job dispatch-job register-job revert-job deregister-job purge-job
      evaluate-job plan-job tag-job-version stable-job force-periodic-job scale-job read-job-scaling
      list-scaling-policies read-scaling-policy submit-recommendation sentinel-override delete-service-registration
      read-logs read-fs alloc-exec alloc-node-exec alloc-lifecycle gc-allocation pause-allocation
      fail-deployment pause-deployment promote-deployment unblock-deployment cancel-deployment
      set-alloc-health-deployment csi-register-plugin csi-write-volume csi-read-volume csi-list-volume csi-mount-volume
      host-volume-create host-volume-register host-volume-read host-volume-write host-volume-delete`),
    variables: words("deny list read write destroy"),
    node_pool: words("deny read write delete"),
    host_volume: words("deny mount-readonly mount-readwrite"),
    operator: words("deny snapshot-save license-read keyring-rotate keyring-read keyring-delete"),
    sentinel: words("deny sentinel-read sentinel-submit sentinel-delete"),
  }),
);

/** Nomad accepts `scale` wherever it accepts the others, though only a namespace gives it a meaning. */
const policiesOf = (section: string): string[] => words(`deny read write ${section === "plugin" ? "list" : "scale"}`);

/** Comments, strings, names and brackets. What lies between them differs in HCL and JSON, and means nothing here. */
const TOKEN = /#.*|\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\.)*"?|[\w.-]+|[{}[\]]/g;

const LABELLED = ["namespace", "node_pool", "host_volume"];

/** No policy nests deeper, even as JSON with every block in a list. */
const DEEPEST = 16;

export function* policyMistakes(policy: string): Iterable<Mistake> {
  /** Each open bracket, with the words before it, such as `namespace` and `default`. */
  const open: { bracket: string; heading: string[] }[] = [];
  let pending: string[] = [];
  for (const [token] of policy.matchAll(TOKEN)) {
    if (/^[#/]/.test(token)) continue;
    if (/^[{}[\]]/.test(token)) {
      if (token === "}" || token === "]") open.pop();
      else if (open.push({ bracket: token, heading: pending.slice(-DEEPEST) }) > DEEPEST) return;
      pending = [];
      continue;
    }

    const word = token.replace(/^"|"$/g, "");
    const [block = "", ...below] = open.flatMap(({ heading }) => heading);
    const section = block === "namespace" && below[1] === "variables" ? "variables" : block;
    // In JSON the name of a labelled block is a key, and may well be "policy".
    const isBody = section !== "variables" && below.length === Number(LABELLED.includes(block));
    if (open.at(-1)?.bracket === "[" && below.at(-1)?.toLowerCase() === "capabilities") {
      const allowed = CAPABILITIES.get(section);
      if (allowed && !allowed.includes(word)) yield { word, role: `a capability of ${section}`, allowed };
    } else if (block && isBody && pending.at(-1)?.toLowerCase() === "policy") {
      const allowed = policiesOf(section);
      if (word && !allowed.includes(word)) yield { word, role: `a policy of ${section}`, allowed };
      pending = [];
    } else {
      pending.push(word);
    }
  }
}
