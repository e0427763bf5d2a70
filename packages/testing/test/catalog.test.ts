import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import * as upcloud from "@keelson/upcloud";
import { descriptorOf, loadedPackages } from "@keelson/utilities";
import { expect, test } from "vitest";
import { Packages } from "../src/packages/packages";
import { Inventor } from "../src/values/invented";
import { scalarBreaches } from "../src/review/values";
import { isSecret, mapValues, unwrap } from "../src/engine/wire";

const packages = new Packages(loadedPackages);

function descriptorsIn(namespace) {
  return Object.entries(namespace).flatMap(([name, member]: [string, any]) => {
    if (typeof member === "function") return descriptorOf(member) ?? [];
    return ["config", "default"].includes(name) ? [] : descriptorsIn(member);
  });
}

function* faults(given, type, property, path, inSecret = false) {
  const hidden = inSecret || isSecret(given);
  const value: any = unwrap(given);
  if (inSecret && isSecret(given)) yield `${path} is a secret inside a secret`;
  if (typeof type === "string") {
    if (type !== "any" && typeof value !== type.replace("integer", "number")) return yield `${path} is not ${type}`;
    // A plugin reports what is unset as a zero value, or as its default, whatever the rules for inputs.
    if (!value || typeof value === "boolean" || property.serviceDefault === value || property.pluginDefault === value)
      return;
    // An inventor that has made nothing up lets every rule apply. Free text has no shape to be held to.
    const rules =
      property.sample === undefined
        ? { ...property, pattern: undefined, minLength: undefined, maxLength: undefined }
        : property;
    for (const [, message] of scalarBreaches(value, rules, String, new Inventor())) yield `${path}: ${message}`;
  } else if (type.properties) {
    for (const [key, inner] of Object.entries<any>(type.properties)) {
      if (value[key] === undefined && inner.output !== "required") continue;
      if (inner.secret && !hidden && !isSecret(value[key])) yield `${path}.${key} is not secret`;
      yield* faults(value[key], inner.type, inner, `${path}.${key}`, hidden);
    }
  } else {
    for (const item of Object.values(value)) yield* faults(item, type.list ?? type.map, property, path, hidden);
  }
}

test.each(Object.entries({ nomad, openstack, rancher2, upcloud }))(
  "every made-up output of %s fits its rules",
  (_name, sdk) => {
    const descriptors = [...new Set<any>(descriptorsIn(sdk))].filter(({ kind }) => kind !== "provider");
    expect(descriptors.length).toBeGreaterThan(40);
    const found = descriptors.flatMap((descriptor) => {
      const inventor = new Inventor(packages);
      const outputs =
        descriptor.kind === "function"
          ? inventor.lookup({ descriptor, inputs: {} })
          : inventor.resource({ descriptor, urn: "urn:pulumi:dev::p::t::it", inputs: {}, read: true }).outputs;
      // A lookup's filter may take fewer values than the resource that it finds has.
      const properties = mapValues<any, any>(descriptor.properties, (property) =>
        descriptor.finds && property.input ? { ...property, values: undefined } : property,
      );
      return [...faults(outputs, { properties }, {}, descriptor.name)];
    });
    expect(found).toEqual([]);
  },
);
