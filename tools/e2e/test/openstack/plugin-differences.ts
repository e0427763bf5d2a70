/** Finds where a resource's descriptor and the real plugin's Check and Diff disagree. */
import type { PluginClient, Values } from "@keelson/harness";
import type { Descriptor, Property, Shape, Type } from "@keelson/utilities";
import { brokenRules, elementFor, elementOf, holding, inputsOf, objectFor, objectWith } from "./valid-inputs";

/** The resource's inputs, or an object somewhere inside them. */
interface Place {
  shape: Shape;
  /** Begins the path of each of its properties. */
  prefix: string;
  /** Valid inputs of the whole resource that have this object here. */
  around(object: Values): Values;
  within(inputs: Values): Values;
  /** Whether a mark on the enclosing property stands for all that is here. */
  replacesAll: boolean;
}

const JUNK = { string: "?junk?", number: -987654 };

const isShape = (type: Type): type is Shape => typeof type !== "string" && "properties" in type;

const swapCase = (text: string) => (text === text.toLowerCase() ? text.toUpperCase() : text.toLowerCase());

export class Comparison {
  /** Each as `path: what differs`. */
  private readonly differences = new Set<string>();
  private readonly answers = new Map<string, ReturnType<PluginClient["check"]>>();

  constructor(
    private readonly plugin: PluginClient,
    private readonly descriptor: Descriptor,
  ) {}

  async run() {
    const same = (inputs: Values) => inputs;
    await this.place({ shape: this.descriptor, prefix: "", around: same, within: same, replacesAll: false });
    return [...this.differences];
  }

  private check(place: Place, object: Values) {
    const inputs = place.around(object);
    const key = JSON.stringify(inputs);
    if (!this.answers.has(key)) this.answers.set(key, this.plugin.check(this.descriptor.token, inputs));
    return this.answers.get(key)!;
  }

  private async effect(place: Place, before: Values, after: Values) {
    const [olds, news] = await Promise.all([this.check(place, before), this.check(place, after)]);
    // A computed list or map that is missing from the state would count as a change.
    const computed = Object.entries(this.descriptor.properties).flatMap(([key, { type, output }]) =>
      output !== "required" || typeof type === "string" || "properties" in type
        ? []
        : [[key, "list" in type ? [] : {}]],
    );
    const state = { ...Object.fromEntries(computed), ...olds.inputs };
    return this.plugin.diff(this.descriptor.token, state, news.inputs).catch(() => "refusal");
  }

  private async place(place: Place) {
    await this.defaults(place);
    await this.relations(place);
    for (const [key, property] of inputsOf(place.shape)) {
      const withValue = (value: unknown) => ({ ...objectFor(place.shape, [key]), [key]: value });
      const holdingAll = (...elements: unknown[]) => withValue(holding(property, ...elements));
      const differ = (what: string) => this.differences.add(`${place.prefix}${key}: ${what}`);
      const [one, two] = [elementFor(property, 0), elementFor(property, 1)];
      const { type, replaces, unordered } = property;
      const element = elementOf(type);

      if (typeof type !== "string" && "list" in type && !property.minItems) {
        const isSet = (await this.effect(place, holdingAll(one, two), holdingAll(two, one))) === "same";
        if (isSet !== Boolean(unordered)) differ(isSet ? "its order is no change" : "its order is a change");
      }

      // For an object, the change is that it is added. Its fields are compared below.
      const before = typeof element === "string" ? holdingAll(two) : withValue(undefined);
      if (typeof element === "string" ? one !== two : property.input === "optional") {
        const effect = await this.effect(place, JSON.parse(JSON.stringify(before)), holdingAll(one));
        const addsMarked =
          isShape(element) && Object.keys(one as Values).some((key) => element.properties[key]!.replaces);
        const expected = replaces || place.replacesAll || addsMarked ? "replace" : "update";
        if (effect !== expected) differ(`a change gives ${effect}`);
      }

      if (typeof element === "string") {
        const failuresOf = async (value: unknown) => (await this.check(place, holdingAll(value))).failures.join();
        for (const what of await this.allowedValues(property, failuresOf)) differ(what);
      } else if (isShape(element)) {
        await this.place({
          shape: element,
          prefix: `${place.prefix}${key}.`,
          around: (object) => place.around(holdingAll(object)),
          within: (inputs) => [place.within(inputs)[key]].flat()[0] as Values,
          replacesAll:
            place.replacesAll || (Boolean(replaces) && !inputsOf(element).some(([, field]) => field.replaces)),
        });
      }
    }
  }

  private async defaults(place: Place) {
    // A rule may call for an input, unless another is given.
    const choices = [[], ...inputsOf(place.shape).map(([key]) => [key])].map((keys) => objectFor(place.shape, keys));
    for (const [key, { input, pluginDefault, autoNamed }] of inputsOf(place.shape)) {
      if (input === "required") continue;
      const given = choices.find((object) => !(key in object))!;
      const value = place.within((await this.check(place, given)).inputs)[key];
      const agrees = autoNamed ? /^logical-[0-9a-f]{7}$/.test(String(value)) : value === pluginDefault;
      if (!agrees) this.differences.add(`${place.prefix}${key}: has another default`);
    }
  }

  /** Tries every input alone and every pair, with and without what our rules would add. */
  private async relations(place: Place) {
    const { shape, prefix } = place;
    const optional = inputsOf(shape).flatMap(([key, { input }]) => (input === "optional" ? key : []));
    const choices = [[], ...optional.flatMap((one, at) => [[one], ...optional.slice(0, at).map((two) => [two, one])])];
    const objects = choices.flatMap((keys) => [objectWith(shape, keys), objectFor(shape, keys)]);
    const distinct = new Map(objects.map((object) => [Object.keys(object).join(), object]));

    await Promise.all(
      [...distinct.values()].map(async (object) => {
        const [failure] = (await this.check(place, object)).failures;
        const broken = brokenRules(shape, object);
        if (failure && broken.length === 0) this.differences.add(`${prefix}*: it refuses, with ${failure}`);
        for (const { kind, properties } of failure ? [] : broken)
          this.differences.add(`${prefix}${properties.join("+")}: it lets a breach of ${kind} pass`);
      }),
    );
  }

  private async allowedValues(property: Property, failuresOf: (value: unknown) => Promise<string>) {
    const { values, ignoreCase, min, max, format, pattern, type } = property;
    const element = elementOf(type);
    if (element === "boolean") return [];
    const usual = await failuresOf(elementFor(property, 0));
    if (usual) return [`it refuses, with ${usual}`];
    const found: string[] = [];
    for (const value of [...(values ?? []), min ?? [], max ?? []].flat())
      if (await failuresOf(value)) found.push(`it refuses ${value}`);

    const objection = await failuresOf(element === "string" ? JUNK.string : JUNK.number);
    if (objection && (values ?? min ?? format ?? pattern) === undefined) found.push("it has a rule that we lack");
    if (!objection) return values ? [...found, "it takes any value"] : found;

    const listed = /one of \[(.*?)\]/.exec(objection)?.[1]!.match(/"[^"]*"|\S+/g) ?? [];
    const more = listed.map((text) => text.replaceAll('"', "")).filter((text) => !values?.map(String).includes(text));
    if (more.length > 0) found.push(`it also takes ${more.join(" ")}`);
    const word = values?.find((value) => /^[a-z]/i.test(String(value)));
    if (word && !(await failuresOf(swapCase(String(word)))) !== Boolean(ignoreCase))
      found.push(ignoreCase ? "it minds case" : "it ignores case");
    for (const beyond of [min === undefined ? [] : min - 1, max === undefined ? [] : max + 1].flat())
      if (!(await failuresOf(beyond))) found.push(`it also takes ${beyond}`);
    return found;
  }
}
