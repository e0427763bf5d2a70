import { closestName } from "@keelson/utilities";
import * as pulumi from "@pulumi/pulumi";
import fc from "fast-check";
import { beforeAll, expect, test, vi } from "vitest";
import { anyArgs, members } from "./support/members";
import { bare, refusal, run } from "./support/wire";

beforeAll(() => void vi.spyOn(console, "warn").mockImplementation(() => {}));

const calls = fc
  .constantFrom(...members.filter(({ spec }) => spec.kind !== "provider"))
  .chain((member) => fc.record({ title: fc.constant(member.title), args: anyArgs(member.descriptor) }));
const memberOf = (title) => members.find((member) => member.title === title)!;
const call = ({ spec, value }, args) => (spec.kind === "function" ? void value(args) : new value("it", args));

/** Hands values over as promises, Outputs and secrets, at any depth. */
function disguise(value, choices) {
  const inner = (item) => disguise(item, choices);
  const copy = Array.isArray(value)
    ? Object.freeze(value.map(inner))
    : typeof value === "object"
      ? Object.freeze(Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)])))
      : value;
  const forms = [() => Promise.resolve(copy), () => pulumi.output(0).apply(() => copy), () => pulumi.secret(copy)];
  return forms[choices.next().value]?.() ?? copy;
}

test("valid arguments are never refused, and arrive unchanged", async () => {
  await fc.assert(
    fc.asyncProperty(calls, fc.infiniteStream(fc.nat(9)), async ({ title, args }, choices) => {
      const given = Object.fromEntries(Object.entries(args).map(([key, value]) => [key, disguise(value, choices)]));
      const { last, errors } = await run(() => call(memberOf(title), Object.freeze(given)));
      expect(errors).toEqual([]);
      expect(bare(last.inputs)).toEqual(args);
    }),
    { seed: 20270102, numRuns: 250 },
  );
});

test("any input written in snake_case or upper case is refused, with its right name", async () => {
  const slips = [(key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`), (key) => key.toUpperCase()];
  await fc.assert(
    fc.asyncProperty(calls, fc.nat(), fc.constantFrom(...slips), async ({ title, args }, index, slip) => {
      const keys = Object.keys(args).filter((key) => slip(key) !== key);
      fc.pre(keys.length > 0);
      const key = keys[index % keys.length];
      const { [key]: value, ...others } = args;
      const { message, sent } = await refusal(() => call(memberOf(title), { ...others, [slip(key)]: value }));
      expect(message).toContain(`${slip(key)} is not a property. Did you mean ${key}?`);
      expect(sent).toEqual([]);
    }),
    { seed: 20270102, numRuns: 150 },
  );
});

test.for([
  ["remoteIPPrefix", "remoteIpPrefix"],
  ["flavor_name", "flavorName"],
  ["flavor-name", "flavorName"],
  ["purgeOnDestory", "purgeOnDestroy"],
  ["nmae", "name"],
  ["descripton", "description"],
  ["netwerkId", "networkId"],
  ["regex", "regexp"],
  ["quot", "quota"],
  ["tag", "tags"],
  ["policy", "policies"],
  ["address", "addresses"],
  ["zones", "zone"],
])("%s is a slip for %s", ([given, name]) => {
  expect(closestName(given, ["other", name])).toBe(name);
});

test.for([
  ["sort", "port"],
  ["mount", "count"],
  ["ipv6Address", "ipv4Address"],
  ["minNodeCount", "maxNodeCount"],
  ["network", "networkId"],
  ["host2", "host"],
])("%s is another word than %s", ([given, name]) => {
  expect(closestName(given, [name])).toBeUndefined();
});
