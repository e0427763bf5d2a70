/** How tokens become the names and files that users import. These match the official SDKs. */

export const ROOT_MODULE = "index";

/** Splits `package:module/segment:Member`. Early schemas leave the root module's name out. */
export function splitToken(token: string): { module: string; member: string } {
  const [, path = "", member = ""] = token.split(":");
  return { module: path.replace(/\/.*/, "") || ROOT_MODULE, member };
}

/** Lowers everything before the first lower-case letter, so `L7PolicyV2` gives `l7policyV2`. */
export function lowerCamel(name: string): string {
  return name.replace(/^[^a-z]*/, (start) => start.toLowerCase());
}

export function upperFirst(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function qualified(module: string, name: string, separator = "."): string {
  return module === ROOT_MODULE ? name : module + separator + name;
}

/** A fixed order, whatever the locale. */
export function byKey<T>(entries: Iterable<[string, T]>): [string, T][] {
  return [...entries].sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
}

/** A name without its case or plural. The bridge pluralises a property when it becomes a list. */
export function stemOf(name: string): string {
  return name
    .toLowerCase()
    .replace(/ies$/, "y")
    .replace(/[es]{1,5}$/, "");
}
