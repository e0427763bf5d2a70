import { check, type Check, type NodeOf } from "@keelson/utilities";
import { CustomUserToken } from "../customUserToken";
import { Feature } from "../feature";
import { Setting } from "../setting";
import { Token } from "../token";
import { plugin, rancher, webhook } from "./sources";

const HOURS_IN: Readonly<Record<string, number>> = { h: 1, m: 1 / 60, s: 1 / 3600 };

/** Of a Go duration, with anything below a second counted as nothing. NaN for other text. */
function hours(duration: string): number {
  if (!/^\+?(0|((\d+(\.\d*)?|\.\d+)([hms]|[mnuµ]s))+)$/.test(duration)) return NaN;
  const parts = [...duration.matchAll(/([\d.]+)([a-zµ]+)/g)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (HOURS_IN[unit] ?? 0), 0);
}

const minutes = { needs: "a whole number of minutes", holds: (value: string): boolean => /^\+?\d+$/.test(value) };

const CHECKED = new Map([
  ["auth-user-session-ttl-minutes", minutes],
  ["auth-user-session-idle-ttl-minutes", minutes],
  ["disable-inactive-user-after", { needs: 'a duration such as "720h"', holds: (value: string) => hours(value) >= 0 }],
  [
    "delete-inactive-user-after",
    {
      needs: 'a duration of "336h" or more, or zero',
      holds: (value: string) => hours(value) === 0 || hours(value) >= 336,
    },
  ],
]);

/** Rancher's `auth-token-max-ttl-minutes`, unless it is changed. */
const LONGEST_TOKEN_SECONDS = 90 * 24 * 3600;

const nameOf = ({ provider, inputs }: NodeOf<typeof Setting | typeof Feature>): string => `${provider} ${inputs.name}`;

export const settings: readonly Check[] = [
  check({
    rule: "rancher2/feature-name-missing",
    severity: "error",
    summary: "A Feature is named by the program.",
    fix: "Set name to one of Rancher's feature flags.",
    source: plugin("resource_rancher2_feature.go: resourceRancher2FeatureCreate"),
    of: Feature,
    find: (feature) => !feature.has("name") && { path: "name", message: "Pulumi makes up a name, which no flag has." },
  }),
  check({
    rule: "rancher2/setting-name-missing",
    severity: "warning",
    summary: "A Setting is named by the program.",
    fix: "Set name to the setting's key.",
    source: plugin("resource_rancher2_setting.go: resourceRancher2SettingCreate"),
    of: Setting,
    find: (setting) =>
      !setting.has("name") && {
        path: "name",
        message: "Pulumi makes up a name, so this creates a setting that nothing reads.",
      },
  }),
  check({
    rule: "rancher2/setting-value",
    severity: "error",
    summary: "A setting can be written, and has a value of its kind.",
    fix: "Correct the value, or remove the setting.",
    source: `${webhook("management.cattle.io/v3/setting")}; ${rancher("api/norman/customization/setting/setting.go")}`,
    of: Setting,
    find(setting) {
      const { name = "", value } = setting.inputs;
      if (name === "cacerts") return { path: "name", message: "This setting is read-only." };
      const rule = CHECKED.get(name);
      return (
        value &&
        rule &&
        !rule.holds(value) && { path: "value", message: `${setting.show("value")} is not ${rule.needs}.` }
      );
    },
  }),
  ...[Setting, Feature].map((of) =>
    check({
      rule: "rancher2/set-twice",
      severity: "error",
      summary: "A setting or a feature flag is given one value.",
      fix: "Remove one of the two.",
      source: plugin("resource_rancher2_setting.go and resource_rancher2_feature.go: Create"),
      of,
      find(node, graph) {
        const other = graph.earlier(node, nameOf);
        return (
          other &&
          other.inputs.value !== node.inputs.value && {
            path: "value",
            message: `${other.label} gives it another value, so each keeps undoing the other.`,
          }
        );
      },
    }),
  ),
  ...[Token, CustomUserToken].map((of) =>
    check({
      rule: "rancher2/token-too-long",
      severity: "warning",
      summary: "A token lasts no longer than the 90 days that Rancher allows by default.",
      fix: "Lower ttl, or raise the setting auth-token-max-ttl-minutes.",
      source: plugin("structure_token.go: flattenToken"),
      of,
      find: ({ inputs: { ttl = 0 } }) =>
        ttl > LONGEST_TOKEN_SECONDS && {
          path: "ttl",
          message: "Rancher shortens it to its limit, and every update then replaces the token.",
        },
    }),
  ),
];
