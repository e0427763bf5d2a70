/** Checks a component's arguments, so that all their problems make one error before anything is registered. */
import {
  closestName,
  type Descriptor,
  descriptorOf,
  faultOf,
  isObject,
  problemsError,
  type Type,
} from "@keelson/utilities";
import { type IpVersion, parseBlock } from "../addresses";
import { isLater } from "./inputs";

/** Gives the problems of a value that is set. None quotes the value, which may be a secret. */
export type Check = (value: unknown, path: string) => string[];

type Values = Record<string, unknown>;

/** Gives a problem between an object's fields, or anything falsy. */
export type Relation<Args> = (args: Args) => string | false | undefined | readonly string[];

export function refuseProblems(subject: string, problems: readonly string[]): void {
  if (problems.length) throw problemsError(subject, problems);
}

export function checkArguments(component: string, name: string, args: unknown, check: Check): void {
  const unnamed = typeof name === "string" && name !== "" ? [] : ["Its first argument must be its name."];
  refuseProblems(`${component} ${JSON.stringify(name)}`, unnamed.length ? unnamed : check(args ?? {}, ""));
}

/** A value that decides which resources there are, and so cannot be an Output. */
export const plain =
  (expected: string, test: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (isLater(value)) return [`${path} must be ${expected}, and not an Output or a promise.`];
    return test(value) ? [] : [`${path} must be ${expected}.`];
  };

export const input =
  (check: Check): Check =>
  (value, path) =>
    isLater(value) ? [] : check(value, path);

const requiredChecks = new WeakSet<Check>();

export function required(check: Check): Check {
  const own: Check = (value, path) => check(value, path);
  requiredChecks.add(own);
  return own;
}

const fault = (value: unknown, type: Type, path: string): string[] => {
  const found = faultOf(value as object, type);
  return found ? [`${path} ${found}`] : [];
};

export const plainText: Check = (value, path) =>
  typeof value === "string" && value !== ""
    ? fault(value, "string", path)
    : plain("text that is not empty", () => false)(value, path);

export const text = input(plainText);

export const flag = plain("true or false", (value) => typeof value === "boolean");

export const wholeNumber = (min: number, max: number): Check =>
  plain(
    `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && min <= Number(value) && Number(value) <= max,
  );

export const portNumber = wholeNumber(1, 65_535);

export const oneOf = (...allowed: string[]): Check =>
  plain(`one of ${allowed.join(", ")}`, (value) => allowed.includes(value as string));

export const range = (version: IpVersion): Check =>
  input(
    plain(
      `an IPv${version} range that starts at its first address, such as ${version === 4 ? "10.0.0.0/16" : "fd00:1::/56"}`,
      (value) => {
        const block = parseBlock(value as string);
        return block?.version === version && block.written === block.first && (value as string).includes("/");
      },
    ),
  );

export const listOf =
  (check: Check): Check =>
  (value, path) =>
    Array.isArray(value)
      ? Array.from(value).flatMap((item, at) => present(check, item, `${path}[${at}]`))
      : plain("a list", () => false)(value, path);

export const oneOrMany =
  (check: Check): Check =>
  (value, path) =>
    Array.isArray(value) ? listOf(oneOrMany(check))(value, path) : check(value, path);

export const mapOf =
  (check: Check): Check =>
  (value, path) => {
    const problems = plainObject(value, path);
    if (problems.length) return problems;
    return Object.entries(value as Values).flatMap(([key, item]) => present(check, item, `${path}.${key}`));
  };

/** Relations are asked only when each field is right by itself. */
export function fields<Args>(checks: { [Key in keyof Args]-?: Check }, ...relations: Relation<Args>[]): Check {
  const known = checks as Record<string, Check>;
  return (value, path) => {
    const notObject = plainObject(value, path || "Its second argument");
    if (notObject.length) return notObject;
    const given = value as Values;
    const at = (key: string): string => (path ? `${path}.${key}` : key);
    const problems = [
      ...Object.keys(given).flatMap((key) => (Object.hasOwn(known, key) ? [] : unknownKey(at(key), key, known))),
      ...Object.entries(known).flatMap(([key, check]) =>
        given[key] === undefined && !requiredChecks.has(check) ? [] : present(check, given[key], at(key)),
      ),
    ];
    if (problems.length) return problems;
    return relations
      .flatMap((relation) => relation(value as Args) || [])
      .map((problem) => (path ? `${path}: ${problem}` : problem));
  };
}

export const atMostOne =
  <Args>(...keys: (keyof Args & string)[]): Relation<Args> =>
  (args) =>
    keys.filter((key) => args[key] !== undefined).length > 1 && `Give only one of ${keys.join(" and ")}.`;

/** Arguments of a generated class. Its constructor checks them in full, but only once the component is registered. */
export const argumentsOf = (Class: object): Check => {
  const check = ofType(descriptorOf(Class) as Descriptor);
  return (value, path) => (isLater(value) ? plainObject(value, path) : check(value, path));
};

export function ofType(type: Type): Check {
  return input((value, path) => {
    const problems = value === undefined || value === null ? [] : fault(value, type, path);
    if (problems.length || typeof type === "string" || !value) return problems;
    return Object.entries(value).flatMap(([key, item]) => {
      if ("list" in type) return ofType(type.list)(item, `${path}[${key}]`);
      if ("map" in type) return ofType(type.map)(item, `${path}.${key}`);
      const property = Object.hasOwn(type.properties, key) ? type.properties[key] : undefined;
      return property?.input
        ? ofType(property.type)(item, `${path}.${key}`)
        : unknownKey(`${path}.${key}`, key, type.properties);
    });
  });
}

function plainObject(value: unknown, path: string): string[] {
  const problems = plain("an object", isObject)(value, path);
  return problems.length ? problems : fault(value, { map: "any" }, path);
}

function present(check: Check, value: unknown, path: string): string[] {
  return value === undefined ? [`${path} is missing.`] : check(value, path);
}

function unknownKey(path: string, key: string, known: object): string[] {
  const meant = closestName(
    key,
    Object.keys(known).filter((each) => each !== key),
  );
  const advice = key === "provider" ? " It goes in the options, which are the next argument." : "";
  return [`${path} is not an argument.${meant ? ` Did you mean ${meant}?` : advice}`];
}
