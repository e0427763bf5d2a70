import { connectToPlugin, descriptorsOf, labAdmin, type PluginClient } from "@keelson/harness";
import type { Property, Shape, Type } from "@keelson/utilities";
import { beforeAll, expect, test } from "vitest";
import { Comparison } from "./plugin-differences";
import { EXPLAINED, NEEDED, READ_ONLY } from "./plugin-explanations";
import { elementFor, elementOf, holding, objectFor } from "./valid-inputs";

const resources = descriptorsOf("openstack").filter(({ kind }) => kind === "resource");
const explained = Object.values(EXPLAINED).flat();
let plugin: PluginClient;

beforeAll(async () => {
  plugin = await connectToPlugin((await labAdmin()).credentials);
  return () => plugin.stop();
});

/** With the inputs that the plugin really takes and needs. Otherwise it would refuse every question. */
function corrected<T extends Type>(type: T, path: string): T {
  if (typeof type === "string") return type;
  if (!("properties" in type)) return "list" in type ? ({ list: corrected(type.list, path) } as T) : type;
  const properties = Object.entries(type.properties).map(([key, property]) => {
    const here = `${path}.${key}`;
    const input = NEEDED.includes(here) ? "required" : READ_ONLY.includes(here) ? undefined : property.input;
    return [key, { ...property, input, type: corrected(property.type, here) }];
  });
  return { ...type, properties: Object.fromEntries(properties) };
}

function locate(path: string) {
  const descriptor = resources.find(({ name }) => path.startsWith(`${name}.`))!;
  return { token: descriptor.token, shape: corrected(descriptor, descriptor.name), keys: path.split(".").slice(2) };
}

test.for(resources)("$name agrees with the plugin's Check and Diff", async (descriptor) => {
  const prefix = `${descriptor.name}.`;
  const differences = await new Comparison(plugin, corrected(descriptor, descriptor.name)).run();
  expect(differences.map((each) => prefix + each).sort()).toEqual(
    explained.filter((each) => each.startsWith(prefix)).sort(),
  );
});

test.for(NEEDED)("the plugin needs %s", async (path) => {
  const { token, shape, keys } = locate(path);
  const { failures } = await plugin.check(token, { ...objectFor(shape, []), [keys[0]!]: null });
  expect(failures).toEqual([expect.stringContaining("Missing required argument")]);
});

test.for(READ_ONLY)("the plugin refuses %s", async (path) => {
  const setting = (shape: Shape, [key, ...rest]: string[]): object => {
    const property = shape.properties[key!] as Property;
    const element = rest.length > 0 ? setting(elementOf(property.type) as Shape, rest) : elementFor(property, 0);
    return { ...objectFor(shape, []), [key!]: holding(property, element) };
  };
  const { token, shape, keys } = locate(path);
  const { failures } = await plugin.check(token, { ...setting(shape, keys) });
  expect(failures).toEqual([expect.stringContaining("unconfigurable attribute")]);
});
