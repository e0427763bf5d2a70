/** Makes up the values that a cloud would compute. Each depends only on where it is, so runs agree. */
import { createHash } from "node:crypto";
import type { Format, Property, Scalar, Shape, Type } from "@keelson/utilities";
import { isObject, keepingSecret, secret, type Values, WIRE_UNKNOWN } from "../engine/wire";

export interface Place {
  /** The resource or call, and the path inside it. */
  readonly seed: string;
  /** What a made-up `name` starts with: the resource's logical name, as when Pulumi names it. */
  readonly name: string;
  /** Whether to leave what is computed unknown. */
  readonly unknown: boolean;
}

type Field = Property & { readonly key: string };

const BY_FORMAT: Record<Format, (hash: Buffer) => string> = {
  base64: (hash) => hash.toString("base64"),
  cidr: (hash) => `10.${hash[0]}.${hash[1]}.0/24`,
  duration: () => "1h0m0s",
  email: (hash) => `user-${mark(hash)}@example.com`,
  hostname: (hash) => `host-${mark(hash)}.example.com`,
  ip: ipv4,
  ipOrCidr: ipv4,
  ipv4,
  ipv6: (hash) => `2001:db8::${[0, 2, 4].map((at) => (hash.readUInt16BE(at) | 0x1000).toString(16)).join(":")}`,
  json: () => "{}",
  mac: (hash) => ["02", ...[...hash.subarray(0, 5)].map((byte) => byte.toString(16).padStart(2, "0"))].join(":"),
  nomadAclPolicy: () => 'namespace "default" {\n  policy = "read"\n}\n',
  timeOfDay: () => "03:00:00",
  timestamp: () => "2026-01-01T00:00:00Z",
  url: (hash) => `https://host-${mark(hash)}.example.com`,
  uuid,
  yaml: () => "{}\n",
};

export class Inventor {
  /** Text that says nothing about the real value carries one of these, so that rules can leave it alone. */
  private readonly marks = new Set<string>();

  id(seed: string): string {
    return uuid(this.marked(seed));
  }

  /** Stands in for an encrypted config value. Digits read as text, as a number and as JSON. */
  placeholder(seed: string): string {
    const digits = String(10_000_000 + (hashOf(seed).readUInt32BE() % 90_000_000));
    this.marks.add(digits);
    return digits;
  }

  /** Whether any part of the text was made up. */
  hasInvented(text: string): boolean {
    for (const [, candidate = ""] of text.matchAll(/(?=([0-9a-f]{8}))/gi)) {
      if (this.marks.has(candidate.toLowerCase())) return true;
    }
    return false;
  }

  /** The outputs of an object: what is given, with all that is computed filled in and its secrets marked. */
  complete(given: Values, { properties }: Shape, place: Place): Values {
    const outputs: Values = {};
    for (const [key, property] of Object.entries(properties)) {
      if (!property.output) continue;
      const value = given[key] ?? undefined;
      // An optional output that is also an input only repeats that input.
      if (value === undefined && property.output === "optional" && property.input) continue;
      const output = this.value(value, property.type, { ...property, key }, { ...place, seed: `${place.seed}.${key}` });
      outputs[key] = property.secret ? secret(output) : output;
    }
    return outputs;
  }

  private value(given: unknown, type: Type, property: Field, place: Place): unknown {
    if (given === undefined && place.unknown) return WIRE_UNKNOWN;
    if (typeof type === "string") return given === undefined ? this.scalar(type, property, place) : given;

    const element = (item: unknown, itemType: Type, step: string | number): unknown =>
      this.value(item, itemType, property, { ...place, seed: `${place.seed}[${step}]` });
    return keepingSecret(given, (bare) => {
      if ("list" in type) {
        const items = bare ?? Array.from({ length: property.minItems || 1 });
        return Array.isArray(items) ? items.map((item, index) => element(item, type.list, index)) : items;
      }
      if (bare !== undefined && !isObject(bare)) return bare;
      if ("properties" in type) return this.complete(bare ?? {}, type, place);
      const keys = bare ? Object.keys(bare) : (property.keys ?? []);
      return Object.fromEntries(keys.map((key) => [key, element(bare?.[key], type.map, key)]));
    });
  }

  private scalar(type: Scalar, property: Field, { seed, name }: Place): unknown {
    const { key, sample, values, format, idOf, min, max } = property;
    const typical = sample ?? values?.[0];
    if (typical !== undefined) return type === "string" ? String(typical) : typical;
    if (type === "boolean") return false;
    const number = Math.min(Math.max(1, min ?? 1), max ?? Infinity);
    if (type === "integer" || type === "number") return number;
    if (format && format !== "uuid") return BY_FORMAT[format](hashOf(seed));
    if ((min ?? max) !== undefined) return String(number);
    const isId =
      format === "uuid" || /^(uu)?ids?$|(Id|Uuid)s?$/.test(key) || idOf?.every((from) => !from.includes("#"));
    return isId ? this.id(seed) : `${key === "name" ? name : key}-${mark(this.marked(seed))}`;
  }

  private marked(seed: string): Buffer {
    const hash = hashOf(seed);
    this.marks.add(mark(hash));
    return hash;
  }
}

function hashOf(seed: string): Buffer {
  return createHash("sha256").update(seed).digest();
}

function mark(hash: Buffer): string {
  return hash.toString("hex").slice(0, 8);
}

function uuid(hash: Buffer): string {
  return hash.toString("hex").replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

/** The ranges set aside for documentation are too small to keep a stack's addresses apart. */
function ipv4(hash: Buffer): string {
  return `10.${hash[0]}.${hash[1]}.${2 + (hash.readUInt8(2) % 252)}`;
}
