import { type Check, check, type NodeOf, type ResourceClass } from "@keelson/utilities";
import { AclAuthMethod } from "../aclAuthMethod";
import { AclToken } from "../aclToken";
import { NodePool } from "../nodePool";
import { DURATION, HOUR, MINUTE, parseDuration, printGoDuration } from "../syntax/duration";

interface Traits {
  /** The plugin compares it as a length of time, and not as text. */
  readonly anySpelling?: true;
  readonly isLifetime?: true;
}

function duration<Class extends ResourceClass>(
  of: Class,
  path: string,
  textOf: (inputs: NodeOf<Class>["inputs"]) => string | undefined,
  { anySpelling, isLifetime }: Traits = {},
): Check[] {
  const source =
    "hashicorp/terraform-provider-nomad, resource_acl_token.go, resource_acl_auth_method.go and resource_node_pool.go";
  const lengthOf = (node: NodeOf<Class>): number | undefined => parseDuration(textOf(node.inputs) ?? "0");
  const syntax = check({
    of,
    rule: "nomad/duration",
    severity: "error",
    summary: "A duration is written as in Go.",
    fix: 'Write it with units, such as "720h0m0s" for 30 days.',
    source,
    find: (node) => lengthOf(node) === undefined && { path, message: `${node.show(path)} is not ${DURATION}` },
  });
  const spelling = check({
    of,
    rule: "nomad/duration-spelling",
    severity: "error",
    summary:
      "A duration is spelt as the plugin reads it back. Any other spelling shows a change, or replaces a token, each time.",
    fix: "Write it as Go prints it, with every lower unit.",
    source,
    find(node) {
      const [text, length] = [textOf(node.inputs), lengthOf(node)];
      if (text === undefined || length === undefined || text === printGoDuration(length)) return undefined;
      const readBack = node.show(path, printGoDuration(length));
      const message = `${node.show(path)} is read back as ${readBack}, so it shows a change on every deployment.`;
      return { path, message, fix: `Write ${readBack}.` };
    },
  });
  const lifetime = check({
    of,
    rule: "nomad/token-lifetime",
    severity: "warning",
    summary: "A token lives from a minute to a day, unless the servers are configured for more.",
    fix: "Change the duration, or the servers' token_min_expiration_ttl and token_max_expiration_ttl.",
    source: "hashicorp/nomad, nomad/structs/acl.go, ACLToken.Validate and ACLAuthMethod.Validate",
    find(node) {
      const length = lengthOf(node);
      const message = `${node.show(path)} is outside the range of 1m to 24h that servers allow by default.`;
      return length && (length < MINUTE || length > 24 * HOUR) && { path, message };
    },
  });
  return [syntax, ...(anySpelling ? [] : [spelling]), ...(isLifetime ? [lifetime] : [])];
}

export const durationChecks = [
  ...duration(AclToken, "expirationTtl", (inputs) => inputs.expirationTtl, { isLifetime: true }),
  ...duration(AclAuthMethod, "maxTokenTtl", (inputs) => inputs.maxTokenTtl, { isLifetime: true, anySpelling: true }),
  ...(["clockSkewLeeway", "expirationLeeway", "notBeforeLeeway"] as const).flatMap((leeway) =>
    duration(AclAuthMethod, `config.${leeway}`, (inputs) => inputs.config[leeway]),
  ),
  ...duration(NodePool, "nodeIdentityTtl", (inputs) => inputs.nodeIdentityTtl),
];
