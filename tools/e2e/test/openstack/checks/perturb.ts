/** Random changes to a stack. They know the inputs' types and allowed values, and nothing of the checks. */
import { descriptorOf } from "@keelson/utilities";
import { classOf, type Declaration, isReference } from "./declare";
import type { Random } from "./random";

/** What these mean is up to a cloud's set-up, or is shared with the other programs of a batch. */
const leftAlone =
  /^(tenantId|projectId|region|isDefault|external|shared|distributed|transparentVlan|segments|binding|mtu|mac|hsts.*|enabled|personalities|networkMode)$/;

/** A place for a value, which may be empty. */
interface Slot {
  owner: Declaration;
  holder: object;
  key: string | number;
  property: any;
  type: any;
  path: string;
}

function slotsIn(slot: Slot): Slot[] {
  const { holder, key, type, path } = slot;
  const value = holder[key];
  if (value === undefined || isReference(value)) return [slot];
  const inner = type.list
    ? value.map((_, index) => ({ key: index, type: type.list }))
    : Object.entries<any>(type.properties ?? {}).flatMap(([name, property]) =>
        property.input && !leftAlone.test(name) ? { key: name, property, type: property.type } : [],
      );
  return [slot, ...inner.flatMap((each) => slotsIn({ ...slot, ...each, holder: value, path: `${path}.${each.key}` }))];
}

const slotsOf = (owner: Declaration) =>
  slotsIn({
    owner,
    holder: owner,
    key: "args",
    property: {},
    type: descriptorOf(classOf(owner.type)),
    path: owner.name,
  }).slice(1);

const isAddress = (text) => typeof text === "string" && /^(\d+\.\d+\.\d+\.\d+|\w*:[\w:]*)(\/\d+)?$/.test(text);

/** Changes one of the numbers in an address or range, or how it is written. */
function nudged(text: string, random: Random): string {
  const { index, 0: old } = random.pick([...text.matchAll(/\d+/g)].slice(-3));
  const number = random.pick([
    0,
    1,
    30,
    31,
    32,
    63,
    64,
    255,
    Number(old) + 1,
    Math.max(Number(old) - 1, 0),
    Math.max(Number(old) - 8, 0),
  ]);
  const changed = text.slice(0, index) + number + text.slice(index + old.length);
  return random.pick([
    changed,
    changed,
    changed,
    changed,
    text.toUpperCase(),
    text.replace("::", ":0::"),
    text.replace(/\/.*/, ""),
  ]);
}

function candidates(slot: Slot, stack: Declaration[], random: Random): unknown[] {
  const { holder, key, property, type, owner } = slot;
  const old = holder[key];
  const all = stack.flatMap(slotsOf);
  if (type.list)
    return old
      ? [[...old, structuredClone(random.pick(old))], old.toReversed()]
      : candidates({ ...slot, type: type.list }, stack, random).map((item) => [item]);
  if (type === "boolean") return [true, false];
  if (property.values) return property.values;
  if (type === "integer") return old === undefined ? [0, 1, 2, 24] : [0, 1, -1, old + 1, old - 1, old * 8, 65535];
  if (type !== "string") return [];
  const earlier = stack.slice(0, stack.indexOf(owner));
  const targets = (property.idOf ?? []).flatMap((target) => {
    const [kind, output = "id"] = target.split("#");
    return earlier.filter((other) => other.type === kind).map(({ name }) => ({ from: name, output }));
  });
  if (isReference(old)) {
    const source = stack.find(({ name }) => name === old.from);
    const hasName = !source || "name" in descriptorOf(classOf(source.type))!.properties;
    return [...targets, { ...old, output: old.output === "id" && hasName ? "name" : "id" }];
  }
  const addresses = all.map((other) => other.holder[other.key]).filter(isAddress);
  if (isAddress(old))
    return [
      nudged(old, random),
      nudged(old, random),
      random.pick(addresses.filter((text) => text.includes("/") === old.includes("/"))),
    ];
  if (/^(ip|cidr)/.test(property.format ?? ""))
    return addresses.filter((text) => text.includes("/") === /cidr/i.test(property.format));
  const alike = all
    .filter((other) => other.key === key && other.owner.type === owner.type)
    .map((other) => other.holder[key]);
  // Whether a misspelt name means something is up to the cloud's contents.
  return old === undefined || property.idOf ? targets : [...alike, old.toUpperCase(), old.slice(0, -1)];
}

const mentions = (declaration: Declaration, name: string) =>
  JSON.stringify(declaration.args).includes(`"from":"${name}"`);

/** Each changes the stack in place and says how, or returns nothing if it finds no way to. */
const perturbations: Record<string, (stack: Declaration[], random: Random) => string | undefined> = {
  repeat(stack, random) {
    const original = random.pick(stack);
    const copy = { ...structuredClone(original), name: `${original.name}copy${stack.length}` };
    copy.after.push(original.name);
    stack.splice(stack.indexOf(original) + 1, 0, copy);
    return [`repeats ${original.name}`, random.maybe(true) && set(stack, random, slotsOf(copy), true)]
      .filter(Boolean)
      .join(" and ");
  },
  remove(stack, random) {
    const unused = stack.filter(
      ({ name }) => stack.some(({ after }) => after.includes(name)) && !stack.some((other) => mentions(other, name)),
    );
    if (unused.length === 0) return undefined;
    return `removes ${stack.splice(stack.indexOf(random.pick(unused)), 1)[0]!.name}`;
  },
  unset(stack, random) {
    // A server with no networks would meet those of the other programs.
    const slots = stack
      .flatMap(slotsOf)
      .filter(
        ({ holder, key, property }) =>
          typeof key === "string" && key !== "networks" && holder[key] !== undefined && property.input === "optional",
      );
    const slot = slots.length > 0 && random.pick(slots);
    if (slot) delete slot.holder[slot.key];
    return slot ? `unsets ${slot.path}` : undefined;
  },
  change: (stack, random) => set(stack, random, stack.flatMap(slotsOf), true),
  add: (stack, random) => set(stack, random, stack.flatMap(slotsOf), false),
};

function set(stack: Declaration[], random: Random, slots: Slot[], isSet: boolean): string | undefined {
  const slot = random.pick(slots.filter(({ holder, key }) => (holder[key] !== undefined) === isSet));
  const values = slot
    ? candidates(slot, stack, random).filter(
        (value) => value !== undefined && JSON.stringify(value) !== JSON.stringify(slot.holder[slot.key]),
      )
    : [];
  if (values.length === 0) return undefined;
  slot.holder[slot.key] = random.pick(values);
  return `sets ${slot.path} to ${JSON.stringify(slot.holder[slot.key])}`;
}

/** Makes that many changes, and says what they are. */
export function perturb(stack: Declaration[], count: number, random: Random): string[] {
  const made: string[] = [];
  while (made.length < count) {
    const change = perturbations[random.pick(["repeat", "remove", "unset", "change", "change", "add", "add"])]!(
      stack,
      random,
    );
    if (change) made.push(change);
  }
  return made;
}
