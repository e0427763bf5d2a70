/** Pulumi's property paths, such as `networks[0].port`, `tags["a.b"]` and `rules[*].name`. */
import { unwrap, WIRE_UNKNOWN } from "./wire";

export type Path = readonly (string | number)[];

const STEP = /\["((?:[^"\\]|\\.)*)"\]|\[([^[\]]*)\]|([^.[\]]+)/g;

export function parsePath(text: string): Path {
  return [...text.matchAll(STEP)].map(([, quoted, index, name = ""]) => {
    if (quoted !== undefined) return quoted.replaceAll('\\"', '"');
    return index === undefined ? name : index === "*" ? index : Number(index);
  });
}

export function printPath(path: Path): string {
  const step = (key: string | number, depth: number): string => {
    if (typeof key === "number" || !/^[A-Za-z_]\w*$/.test(key)) return `[${JSON.stringify(key)}]`;
    return depth === 0 ? key : `.${key}`;
  };
  return path.map(step).join("");
}

/** What is inside an unknown value is unknown. */
export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((outer, key) => {
    const holder = unwrap(outer);
    if (holder === WIRE_UNKNOWN) return holder;
    return typeof holder === "object" && holder && Object.hasOwn(holder, key)
      ? (Reflect.get(holder, key) as unknown)
      : undefined;
  }, value);
}
