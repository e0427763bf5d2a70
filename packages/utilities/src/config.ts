import * as pulumi from "@pulumi/pulumi";
import { Inspection } from "./checks/inspection";
import { InputError } from "./checks/problems";
import { Walk } from "./checks/walk";
import type { Descriptor, Property } from "./descriptor";
import { defaultOf, parseBoolean, parseNumber } from "./environment";
import { isConfigSecret } from "./pulumi/state";
import { holdsSecret } from "./secrets";

/** Gives `exports` a getter for each key of the provider's stack config. */
export function defineConfig(exports: Record<string, unknown>, descriptor: Descriptor): void {
  const settings = Object.entries(descriptor.properties);
  for (const [key, property] of settings) {
    const get = (): unknown => read(descriptor, key, property) ?? defaultOf(property);
    Object.defineProperty(exports, key, { enumerable: true, configurable: true, get });
  }

  const redacted = (): Record<string, unknown> =>
    Object.fromEntries(
      settings.map(([key, property]) => {
        const fullKey = `${descriptor.plugin.name}:${key}`;
        if (!holdsSecret(property) && !isConfigSecret(fullKey)) return [key, exports[key]];
        return [key, pulumi.runtime.getConfig(fullKey) === undefined ? undefined : "[secret]"];
      }),
    );
  for (const hook of ["toJSON", Symbol.for("nodejs.util.inspect.custom")]) {
    Object.defineProperty(exports, hook, { value: redacted, configurable: true });
  }
}

function read(descriptor: Descriptor, key: string, property: Property): unknown {
  const { type } = property;
  const text = new pulumi.Config(descriptor.plugin.name).get(key);
  if (text === undefined || type === "string") return text;
  const source = `The config value ${descriptor.plugin.name}:${key}`;
  if (type === "boolean") return parseBoolean(text, source);
  if (type === "integer" || type === "number") return parseNumber(text, source);

  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message would quote the text, which may be secret.
    throw new InputError(`${source} is not JSON. Give it as JSON text, or build it with \`pulumi config set --path\`.`);
  }
  const walk = new Walk(source);
  new Inspection(walk, descriptor, "state").all(value, property, walk.start().inside({}, key));
  walk.throwProblems();
  return value;
}
