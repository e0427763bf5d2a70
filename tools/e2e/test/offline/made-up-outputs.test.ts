import { createRequire } from "node:module";
import { descriptorsOf, PLUGINS } from "@keelson/harness";
import { Inventor } from "@keelson/testing";
import { isRpcSecret, unwrapRpcSecret } from "@pulumi/pulumi/runtime/rpc";
import { expect, test } from "vitest";

const load = createRequire(__filename);

function* scalarFaults(value, { values, ignoreCase, min, max, pattern, sample, pluginDefault, serviceDefault }) {
  // A plugin reports what is unset as a zero value, or as its default, whatever the rules for inputs.
  if (!value || [true, pluginDefault, serviceDefault].includes(value)) return;
  const fold = (each) => (ignoreCase ? String(each).toLowerCase() : String(each));
  if (values && !values.map(fold).includes(fold(value))) yield "is not an allowed value";
  if (Number(value) < min || Number(value) > max) yield "is out of range";
  if (pattern && value === sample && !new RegExp(pattern).test(value)) yield "does not match its pattern";
}

function* faults(given, type, property, path, inSecret = false) {
  const hidden = inSecret || isRpcSecret(given);
  const value = unwrapRpcSecret(given);
  if (inSecret && isRpcSecret(given)) yield `${path} is a secret inside a secret`;
  if (typeof type === "string") {
    if (type !== "any" && typeof value !== type.replace("integer", "number")) yield `${path} is not ${type}`;
    else for (const fault of scalarFaults(value, property)) yield `${path} ${fault}`;
  } else if (type.properties) {
    for (const [key, inner] of Object.entries<any>(type.properties)) {
      if (value[key] === undefined) continue;
      if (inner.secret && !hidden && !isRpcSecret(value[key])) yield `${path}.${key} is not secret`;
      // A lookup's filter may take fewer values than the resource that it finds has.
      yield* faults(value[key], inner.type, type.finds && inner.input ? {} : inner, `${path}.${key}`, hidden);
    }
  } else {
    for (const item of Object.values(value)) yield* faults(item, type.list ?? type.map, property, path, hidden);
  }
}

test.each(PLUGINS)("all that is made up for what %s reads or looks up has its type, secrecy and range", (plugin) => {
  const descriptors = descriptorsOf(plugin).filter(({ kind }) => kind === "resource" || kind === "function");
  const known = {
    simulations: load(`@keelson/${plugin}/simulation`).simulations,
    member: (name: string) => descriptors.find((descriptor) => descriptor.name === name),
  };
  expect(descriptors.length).toBeGreaterThan(40);
  const found = descriptors.flatMap((descriptor) => {
    const inventor = new Inventor({ named: () => known });
    const request = { descriptor, urn: "urn:pulumi:dev::p::t::it", inputs: {}, read: true };
    const outputs = descriptor.kind === "function" ? inventor.lookup(request) : inventor.resource(request).outputs;
    return [...faults(outputs, descriptor, {}, descriptor.name)];
  });
  expect(found).toEqual([]);
});
