/** Layer 7 policies and their rules. */
import type { NodeOf } from "@keelson/utilities";
import { L7PolicyV2 } from "../../loadbalancer/l7policyV2";
import { L7RuleV2 } from "../../loadbalancer/l7ruleV2";
import { Listener } from "../../loadbalancer/listener";
import { error, on, warning } from "../support/rules";

type PolicyNode = NodeOf<typeof L7PolicyV2>;

const targets = {
  REDIRECT_TO_POOL: "redirectPoolId",
  REDIRECT_TO_URL: "redirectUrl",
  REDIRECT_PREFIX: "redirectPrefix",
};

const headerName = /^[\w!#$%&'*+,.^`|~-]+$/;
const headerValue = /^(?:[!-~]+|"[\t -~]*")$/;
const cookieValue = /^[!#-:<-[\]-~]+$/;

function ruleFault({ inputs: { type, compareType, key, value } }: NodeOf<typeof L7RuleV2>): [string, string] | false {
  const needsKey = type === "HEADER" || type === "COOKIE";
  if (type === "SSL_DN_FIELD") return ["type", "Octavia needs a key for this type, and the plugin refuses one."];
  if (needsKey !== !!key)
    return ["key", needsKey ? "This type needs a key." : "Only HEADER and COOKIE rules have a key."];
  if (key && !headerName.test(key)) return ["key", "It is not the name of a header or cookie."];
  const isTls = type.startsWith("SSL_");
  if (compareType !== "EQUAL_TO" && (isTls || (type === "FILE_TYPE" && compareType !== "REGEX")))
    return ["compareType", "This type cannot be compared in this way."];
  const form =
    type === "SSL_CONN_HAS_CERT" ? /^true$/i : isTls ? /^\d+$/ : type === "COOKIE" ? cookieValue : headerValue;
  if (compareType !== "REGEX") return !form.test(value) && ["value", "It is not a value that this type can have."];
  return isBrokenPattern(value) && ["value", "It is not a regular expression."];
}

/** Octavia compiles it in Python. JavaScript differs about `(?` groups and possessive repeats, so those are not judged. */
function isBrokenPattern(pattern: string): boolean {
  try {
    if (!/\(\?|[*+?}]\+|\[\^?\]/.test(pattern)) new RegExp(pattern);
    return false;
  } catch {
    return true;
  }
}

const listenerOf = ({ inputs }: PolicyNode): string => inputs.listenerId;
const placeOf = ({ inputs }: PolicyNode): string | undefined =>
  inputs.position ? `${inputs.listenerId} ${inputs.position}` : undefined;

export const policies = [
  error(
    {
      rule: "openstack/l7-action-target",
      summary: "An L7 policy has the one target that its action calls for.",
      fix: "Pair REDIRECT_TO_POOL with redirectPoolId, REDIRECT_TO_URL with redirectUrl and REDIRECT_PREFIX with redirectPrefix.",
      source: "octavia, common/validate.py, sanitize_l7policy_api_args",
    },
    on(L7PolicyV2, (policy) =>
      Object.entries(targets).map(([action, path]) => {
        const isNeeded = policy.inputs.action === action;
        return (
          isNeeded !== policy.has(path) && {
            path,
            message: `The action ${policy.show("action")} ${isNeeded ? "needs" : "does not take"} it.`,
          }
        );
      }),
    ),
  ),
  error(
    {
      rule: "openstack/l7-position",
      summary:
        "A listener's L7 policies have the positions 1, 2 and so on. Octavia renumbers others, and every refresh shows a change.",
      fix: "Number the policies from 1 with no gaps, and make each depend on the one before.",
      source: "octavia, db/repositories.py, L7PolicyRepository.create",
    },
    on(L7PolicyV2, (policy, graph) => {
      const { position, listenerId } = policy.inputs;
      const other = graph.earlier(policy, placeOf);
      if (other) return { path: "position", message: `${other.label} has the same position.` };
      const count =
        position && graph.find(Listener, listenerId) && graph.allHaving(L7PolicyV2, listenerOf, listenerId).length;
      return count && position > count && { path: "position", message: `The listener's last position is ${count}.` };
    }),
  ),
  warning(
    {
      rule: "openstack/l7-without-http",
      summary: "L7 policies are on listeners that read HTTP.",
      fix: 'Use a listener of protocol "HTTP" or "TERMINATED_HTTPS".',
      source: "octavia, api/v2/controllers/l7policy.py, post",
    },
    on(L7PolicyV2, ({ inputs }, graph) => {
      const listener = graph.find(Listener, inputs.listenerId);
      const isBlind =
        listener && listener.inputs.protocol !== "HTTP" && listener.inputs.protocol !== "TERMINATED_HTTPS";
      return (
        isBlind && {
          path: "listenerId",
          message: `${listener.label} is ${listener.show("protocol")}, and does not read requests.`,
        }
      );
    }),
  ),
  error(
    {
      rule: "openstack/l7-rule-settings",
      summary: "An L7 rule's key, comparison and value suit its type.",
      fix: "Give HEADER and COOKIE rules a key, and no others. Put a value that has spaces in double quotes.",
      source: "octavia, common/validate.py, l7rule_data",
    },
    on(L7RuleV2, (rule) => {
      const fault = ruleFault(rule);
      return fault && { path: fault[0], message: fault[1] };
    }),
  ),
].flat();
