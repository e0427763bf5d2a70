/** Makes up text in a format or an id form. */
import type { Format, IdForm } from "@keelson/utilities";
import { parseForm, type Part } from "./forms";
import type { Guesses } from "./guesses";
import { below, bytes, chars, DIGITS, LETTERS, uuid } from "./random";

const BY_FORMAT: Record<Format, IdForm | ((seed: string) => string)> = {
  base64: (seed) => bytes(seed, 32).toString("base64"),
  cidr: (seed) => `${network(seed)}.0/24`,
  duration: () => "1h0m0s",
  email: "user-<hex:8>@example.com",
  hostname: "host-<hex:8>.example.com",
  ip: ipv4,
  ipOrCidr: ipv4,
  ipv4,
  ipv6: (seed) => `2001:db8::${chars(seed, 9).replace(/(...)(...)(...)/, "a$1:b$2:c$3")}`,
  json: () => "{}",
  mac: (seed) => `02${chars(seed, 10).replace(/../g, ":$&")}`,
  timeOfDay: () => "03:00:00",
  timestamp: () => "2026-01-01T00:00:00Z",
  url: "https://host-<hex:8>.example.com",
  uuid: "<uuid>",
  yaml: () => "{}\n",
};

/** Notes all that it makes up in each of `guesses`. */
export class TextMaker {
  constructor(private readonly guesses: readonly Guesses[]) {}

  guess(text: string): string {
    for (const each of this.guesses) each.add(text);
    return text;
  }

  random(text: string): string {
    for (const each of this.guesses) each.addRandom(text);
    return text;
  }

  /** `valueOf` gives a form's properties. One that it lacks is made up too. */
  make(seed: string, form: string, valueOf?: (property: string) => unknown): string {
    const maker = Object.hasOwn(BY_FORMAT, form) ? BY_FORMAT[form as Format] : form;
    if (typeof maker === "function") return this.guess(maker(seed));
    let certain = true;
    const pieces = parseForm(maker).map((part, at) => {
      if (part.kind === "literal") return part.text;
      const value = part.kind === "property" ? valueOf?.(part.name) : undefined;
      if (typeof value === "string" || typeof value === "number") return value;
      certain = false;
      return this.random(chosen(part, `${seed} ${at}`));
    });
    return certain ? pieces.join("") : this.guess(pieces.join(""));
  }
}

function chosen(part: Part, seed: string): string {
  if (part.kind === "uuid") return uuid(seed);
  if (part.kind === "number") return String(10_000_000 + below(seed, 90_000_000));
  // The digit sets it apart from a word.
  if (part.kind === "chars") return chars(seed, part.length - 1, LETTERS + DIGITS) + chars(`${seed}.`, 1, DIGITS);
  return chars(seed, part.kind === "hex" ? part.length : 8);
}

/** The ranges for documentation are too small to keep a stack's addresses apart. Programs favour the low end of this one. */
function network(seed: string): string {
  return `10.${128 + below(seed, 127)}.${below(`${seed}.`, 256)}`;
}

function ipv4(seed: string): string {
  return `${network(seed)}.${2 + below(`${seed}..`, 252)}`;
}
