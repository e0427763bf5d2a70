/** Things that exist already, which a program finds with a function or reads with `get()`. */
import type { Descriptor, Type } from "@keelson/utilities";
import { reveal, type Values } from "../engine/wire";
import { withDefaults } from "./check";
import { FINDER, type State } from "./inventory";
import { merge } from "./merge";
import type { Made, Order, Simulator } from "./simulator";

/** The one that the cloud holds with this id or these values, or else a new one whose values agree with each other. */
export function findResource(simulator: Simulator, order: Order): Made {
  const { descriptor, id, inputs, mocked = {} } = order;
  const held = id === undefined ? matching(simulator, order) : simulator.inventory(descriptor).get(id);
  if (held) return { id: id ?? held.id, outputs: simulator.complete(merge(merge(held, inputs), mocked), order) };

  // What it was created with is made up first, so that the rest can follow from it.
  const required = simulator.completeOnly((_, { input }) => input === "required", inputs, order);
  const asCreated = withDefaults(merge(required, inputs), descriptor) as Values;
  const made = simulator.make({ ...order, inputs: asCreated });
  const certain = new Set(textsIn([id, inputs, mocked]));
  for (const text of textsIn(made)) if (!certain.has(text)) order.text.guess(text);
  simulator.keep(descriptor, made, order.seed);
  return made;
}

function matching(simulator: Simulator, { descriptor, inputs, seed, provider = "" }: Order): State | undefined {
  const given = Object.entries(reveal(inputs)).filter(([, value]) => typeof value !== "object");
  const key = inputs.name ? "name" : given.find(([, value]) => typeof value === "string")?.[0];
  const candidates = key === undefined ? [] : simulator.inventory(descriptor).where(key, reveal(inputs[key]));
  return candidates.find(
    (state) =>
      [undefined, provider, seed].includes(state[FINDER]) && given.every(([output, value]) => state[output] === value),
  );
}

/** What a function that finds a resource returns of it. */
export function findThrough(simulator: Simulator, resource: Descriptor, order: Order): Values {
  const { descriptor, provider = "", inputs, mocked = {} } = order;
  const shared = Object.entries(descriptor.properties).filter(([key, { type }]) =>
    sameKind(type, resource.properties[key]?.type),
  );
  const pick = (values: Values): Values =>
    Object.fromEntries(shared.flatMap(([key]) => ((values[key] ?? "") === "" ? [] : [[key, values[key]]])));
  const idKey = Object.keys(inputs).find(
    (key) => key === "id" || (descriptor.properties[key]?.idOf?.includes(resource.name) && !resource.properties[key]),
  );
  const id = (reveal(mocked.id ?? (idKey && inputs[idKey])) as string | undefined) || undefined;
  // Equal ids are taken for one thing, so only flags such as `mostRecent` may differ between lookups that share one.
  const filters = Object.entries(reveal(inputs)).filter(
    ([, value]) => value !== undefined && typeof value !== "boolean",
  );
  const seed = `${provider} ${resource.token} ${id ?? JSON.stringify(filters)}`;
  const found = findResource(simulator, {
    ...order,
    descriptor: resource,
    seed,
    id,
    inputs: pick(inputs),
    mocked: pick(mocked),
  });

  const values = shared.map(([key, { type, output }]) => [
    key,
    found.outputs[key] ?? (output === "required" ? emptyOf(type) : undefined),
  ]);
  return { ...(Object.fromEntries(values) as Values), id: found.id };
}

function sameKind(one: Type, other: Type | undefined): boolean {
  if (typeof one === "string" || typeof other !== "object") return one === other;
  if ("list" in one) return "list" in other && sameKind(one.list, other.list);
  return "map" in one ? "map" in other && sameKind(one.map, other.map) : "properties" in other;
}

/** What a function returns for an input that the resource was created without. */
function emptyOf(type: Type): unknown {
  return type === "string" ? "" : undefined;
}

function textsIn(value: unknown): string[] {
  const walk = (inner: unknown): string[] =>
    typeof inner === "string" ? [inner] : typeof inner === "object" && inner ? Object.values(inner).flatMap(walk) : [];
  return walk(reveal(value));
}
