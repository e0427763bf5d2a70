/** Tells credentials among a job's strings. It goes by keys that read alike in the builder's and the API's spelling. */

/** The end of a string's path, without positions in lists. */
const FIELDS = [
  /\.auth\.password$/,
  /\.(Vault|Consul)Token$/,
  /\.(Getter)?options\.(sshkey|aws_access_key_secret|aws_access_token)$/i,
  /\.(Getter)?headers?\.((Proxy-)?Authorization|Private-Token|X-(Vault|Consul|Nomad)-Token)$/i,
];
const ARTIFACT_SOURCE = /\.artifacts\.(Getter)?source$/i;

const SUGGESTIVE = String.raw`(?:password|passwd|passphrase|secret|token|(?:api|secret|access|private)[_-]?key|_pass)`;
const SUGGESTIVE_KEY = new RegExp(`${SUGGESTIVE}$`, "i");

/** In each, the group is the credential. */
const IN_URL = [
  /:\/\/[^\s:/@]*:([^\s/@]+)@/dg,
  /[?&](?:sshkey|aws_access_key_secret|aws_access_token|(?:access_|private_)?token|password)=([^\s&"']+)/dg,
];
const IN_TEXT = [
  ...IN_URL,
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\s\w+/=]+-----END [A-Z ]{0,20}PRIVATE KEY-----)/dg,
  new RegExp(
    String.raw`${SUGGESTIVE}"?[ \t]?[=:][ \t]?(?:"((?:[^"\\\r\n]|\\.){1,999})"|'([^'\r\n]+)'|([^\s"']{1,999})$)`,
    "dgim",
  ),
];

/** Nomad fills these in on the client, or they are a setting or a file's path. */
const NOT_LITERAL = /\$[{(]|\{\{|^\$[A-Z_]+$|^(true|false|null|[|>{[]-?|(\/|\.\/|secrets\/|local\/)[\w./-]*\/?)$/;

export type Span = readonly [start: number, end: number];

const isLiteral = (text: string): boolean => text !== "" && !NOT_LITERAL.test(text);
const isCredentialField = (path: string, text: string): boolean =>
  text !== "" && !/^\$\{[^}]*\}$/.test(text) && FIELDS.some((field) => field.test(path));

function spansOf(text: string, patterns: readonly RegExp[]): Span[] {
  const spans = patterns
    .flatMap((pattern) => [...text.matchAll(pattern)].map(({ indices }) => indices?.findLast(Boolean) as Span))
    .filter((span) => isLiteral(text.slice(...span)))
    .sort(([a], [b]) => a - b);
  const merged: [number, number][] = [];
  for (const [start, end] of spans) {
    const last = merged.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The parts of a string that are, or look like, credentials. */
export function credentialsIn(text: string, path: string): Span[] {
  const isWhole = isCredentialField(path, text) || (SUGGESTIVE_KEY.test(path) && isLiteral(text));
  return isWhole ? [[0, text.length]] : spansOf(text, IN_TEXT);
}

/** Whether a field that is made for a credential holds one. Names that only suggest it do not count. */
export function holdsCredential(value: unknown, path = ""): boolean {
  if (typeof value === "string")
    return isCredentialField(path, value) || (ARTIFACT_SOURCE.test(path) && spansOf(value, IN_URL).length > 0);
  if (Array.isArray(value)) return value.some((each) => holdsCredential(each, path));
  return Object.entries(value ?? {}).some(([key, each]) => holdsCredential(each, `${path}.${key}`));
}
