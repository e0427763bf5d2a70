/** Things that exist already, which a program finds with a function or reads with `get()`. */
import type { Descriptor, Type } from "@keelson/utilities";
import { reveal, type Values } from "../engine/wire";
import { withDefaults } from "./check";
import { merge } from "./merge";
import type { Made, Order, Simulator } from "./simulator";

/** The one that the cloud holds by this id or name, or else a new one whose values agree with each other. */
export function findResource(simulator: Simulator, order: Order): Made {
  const { descriptor, id, inputs, mocked = {} } = order;
  const inventory = simulator.inventory(descriptor);
  const given = Object.entries(reveal(inputs)).filter(([, value]) => typeof value !== "object");
  const named = id === undefined && inputs.name ? inventory.where("name", reveal(inputs.name)) : [];
  const held = inventory.get(id) ?? named.find((state) => given.every(([key, value]) => state[key] === value));
  if (held) return { id: id ?? held.id, outputs: simulator.complete(merge(merge(held, inputs), mocked), order) };

  // What it was created with is made up first, so that the rest can follow from it.
  const guessed = simulator.complete(inputs, order);
  const required = Object.entries(guessed).filter(([key]) => descriptor.properties[key]?.input === "required");
  const asCreated = withDefaults(merge(Object.fromEntries(required), inputs), descriptor) as Values;
  const made = simulator.make({ ...order, inputs: asCreated });
  const certain = new Set(textsIn([id, inputs, mocked]));
  for (const text of textsIn(made)) if (!certain.has(text)) order.text.guess(text);
  simulator.keep(descriptor, made);
  return made;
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
  const seed = `${provider} ${resource.token} ${id ?? JSON.stringify(reveal(inputs))}`;
  const found = findResource(simulator, { ...order, descriptor: resource, seed, id, inputs: pick(inputs), mocked: pick(mocked) });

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

function emptyOf(type: Type): unknown {
  return typeof type === "string" ? { string: "", integer: 0, number: 0, boolean: false, any: undefined }[type] : undefined;
}

export function textsIn(value: unknown): string[] {
  const walk = (inner: unknown): string[] =>
    typeof inner === "string" ? [inner] : typeof inner === "object" && inner ? Object.values(inner).flatMap(walk) : [];
  return walk(reveal(value));
}
