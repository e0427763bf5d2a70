/** Compares what a cloud computed with what @keelson/testing makes up for the same project. */
import { isIP } from "node:net";
import { isDeepStrictEqual } from "node:util";
import type { StateResource } from "@keelson/harness";
import { run } from "@keelson/testing";

/** A cloud's policy decides who sees these. By default only an administrator does. */
const SET_UP = new Set(["Instance.hypervisorHostname", "Network.segments", "Port.binding"]);

const FORMS = {
  uuid: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
  hex: /^[0-9a-f]{32,}$/,
  mac: /^([0-9a-f]{2}:){5}[0-9a-f]{2}$/,
  fingerprint: /^([0-9a-f]{2}:){15}[0-9a-f]{2}$/,
  time: /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/,
  goTime: /^\d{4}-\d\d-\d\d [\d:.]+ \+0000 UTC$/,
  url: /^https?:\/\//,
  digits: /^\d+$/,
  json: /^[{[]/,
  pem: /^-----BEGIN /,
};

/** All that is empty or false has one form. A list has the forms of its elements, and an id those of its parts. */
export function formOf(value: unknown): string {
  if (!value) return "empty";
  if (Array.isArray(value)) return value.length ? `[${[...new Set(value.map(formOf))].sort().join()}]` : "empty";
  if (typeof value === "object") {
    const fields = Object.entries(value).map(([key, item]) => `${key}: ${formOf(item)}`);
    const set = fields.filter((field) => !field.endsWith(": empty")).sort();
    return set.length ? `{${set.join(", ")}}` : "empty";
  }
  if (typeof value !== "string") return typeof value;
  if (isIP(value) === 6) return "ipv6";
  if (isIP(value)) return /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))\./.test(value) ? "private ipv4" : "public ipv4";
  const known = Object.entries(FORMS).find(([, pattern]) => pattern.test(value))?.[0];
  return known ?? (value.includes("/") ? value.split("/").map(formOf).join("/") : "text");
}

export interface Comparison {
  /** How many computed outputs there are. */
  compared: number;
  differences: string[];
  /** The share that agree. */
  agreement: number;
}

/** `deployed` has its secrets in plain text. An output counts as computed unless it only repeats what the program gave. */
export async function compareOutputs(deployed: StateResource[], folder: string): Promise<Comparison> {
  const madeUp = await run(folder, { stack: "dev", allowFindings: true });
  const byUrn = new Map(madeUp.resources.map((resource) => [resource.urn, resource]));
  const pairs = deployed
    .filter(({ type }) => type.startsWith("openstack:"))
    .flatMap(({ urn, type, id, outputs }) => {
      const twin = byUrn.get(urn);
      if (!twin) throw new Error(`The test's run has no ${urn}`);
      const guessed: Record<string, unknown> = { ...twin.outputs, id: twin.id };
      const real: Record<string, unknown> = { ...outputs, id };
      const given = (key: string) => key in twin.inputs && isDeepStrictEqual(twin.inputs[key], guessed[key]);
      return Object.keys({ ...real, ...guessed })
        .filter((key) => !key.startsWith("__") && !(given(key) && formOf(real[key]) === formOf(guessed[key])))
        .map((key) => ({
          name: `${type.split(":")[2]}.${key}`,
          real: formOf(real[key]),
          guessed: formOf(guessed[key]),
        }));
    })
    .filter(({ name }) => !SET_UP.has(name));
  const differences = pairs.filter(({ real, guessed }) => real !== guessed);
  return {
    compared: pairs.length,
    differences: differences.map(({ name, real, guessed }) => `${name} is ${real}, but was made up as ${guessed}`),
    agreement: 1 - differences.length / pairs.length,
  };
}
