import { createRequire } from "node:module";
import path from "node:path";
import { namingOf, providerFolders, readSpec, WORKSPACE_ROOT } from "@keelson/model";
import { descriptorOf } from "@keelson/utilities";
import fc from "fast-check";

const load = createRequire(path.join(WORKSPACE_ROOT, "index.js"));

export const exported = (sdk, name) => name.split(".").reduce((scope, key) => scope?.[key], sdk);

/** Every provider, resource and function that the specs list, with what the built packages export for it. */
export const members = providerFolders(WORKSPACE_ROOT).flatMap((folder) => {
  const { plugin, entities } = readSpec(path.join(folder, "spec"));
  const sdk = load(`@keelson/${plugin.name}`);
  return entities
    .filter(({ kind }) => kind !== "config")
    .map((spec) => {
      const { name } = namingOf(spec);
      const value = exported(sdk, name);
      return { plugin, spec, sdk, name, value, descriptor: descriptorOf(value)!, title: `${plugin.name}.${name}` };
    });
});

/** Arguments with every input set. A string under a secret property says so. */
export function fullArgs(shape, isSecret = false, accepts = (property) => property.input) {
  const valueOf = (type, secret) => {
    if (type.properties) return fullArgs(type, secret);
    if (type.list) return [valueOf(type.list, secret)];
    if (type.map) return { key: valueOf(type.map, secret) };
    return { boolean: true, integer: 7, number: 1.5 }[type] ?? (secret ? "hunter2" : "text");
  };
  const inputs = Object.entries<any>(shape.properties).filter(([, property]) => accepts(property));
  return Object.fromEntries(inputs.map(([key, { type, secret }]) => [key, valueOf(type, isSecret || secret)]));
}

/** Any arguments that the types allow, and strings for numbers and booleans, which the plugins convert. */
export function anyArgs(shape) {
  const valueOf = (type) => {
    if (type.properties) return anyArgs(type);
    if (type.list) return fc.array(valueOf(type.list), { maxLength: 2 });
    if (type.map)
      return fc.dictionary(fc.stringMatching(/^[a-z_.-]{1,8}$/), valueOf(type.map), {
        maxKeys: 2,
        noNullPrototype: true,
      });
    if (type === "boolean") return fc.constantFrom(true, false, "true");
    return type === "string"
      ? fc.string({ minLength: 1, unit: "grapheme" })
      : fc.oneof(fc.integer(), fc.constant("22"));
  };
  const inputs = Object.entries<any>(shape.properties).filter(([, property]) => property.input);
  const requiredKeys = inputs.filter(([, { input }]) => input === "required").map(([key]) => key);
  return fc.record(Object.fromEntries(inputs.map(([key, { type }]) => [key, valueOf(type)])), {
    requiredKeys,
    noNullPrototype: true,
  });
}
