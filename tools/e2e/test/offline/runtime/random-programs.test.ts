/** Random programs, with transformations and late changes, go through Keelson and through the official SDK. */
import { setImmediate } from "node:timers/promises";
import * as keelson from "@keelson/rancher2";
import * as pulumi from "@pulumi/pulumi";
import * as official from "@pulumi/rancher2";
import fc from "fast-check";
import { expect, test } from "vitest";
import { members } from "./support/members";
import { bare, run, visible } from "./support/wire";

/** Resources with nested and top-level secrets, whose properties are the same in both plugin versions. */
const NAMES = ["AuthConfigOpenLdap", "CatalogV2", "Certificate", "ClusterV2", "Registry", "Secret", "User"];

/** One random program. It makes the same choices whichever SDK it is given. */
class Program {
  /** What each transformation was handed. */
  readonly seen: unknown[] = [];
  private readonly holders: { value: any; type: any; isSecret: boolean }[] = [];
  private readonly labels = new Map<unknown, number>();
  private readonly delayed: (() => void)[] = [];
  private turn = 0;
  private upstream: any;

  constructor(private readonly choices: number[]) {}

  async run(sdk) {
    const name = this.pick(NAMES);
    const { descriptor } = members.find(({ title }) => title === `rancher2.${name}`)!;
    this.upstream = new pulumi.CustomResource("test:index:Upstream", "upstream");
    const some = () => Array.from({ length: this.below(3) }, () => this.transformation(descriptor));
    const parent = new pulumi.ComponentResource("test:index:Group", "group", {}, { transformations: some() });
    for (const each of some()) pulumi.runtime.registerStackTransformation(each);
    const opts = {
      version: "12.1.1",
      transformations: some(),
      ...this.pick([{}, { parent }]),
      ...this.pick([{}, { dependsOn: this.upstream }, { dependsOn: this.later([this.upstream]) }]),
    };
    const args = this.object(descriptor, false);
    if (this.below(5) > 0) new sdk[name]("it", args, opts);
    else sdk[name].get("it", "id", args, opts);

    // Each change comes while Pulumi waits for another of the delayed values.
    for (let round = 0; round === 0 || this.delayed.length > 0; round++) {
      if (round < 4) this.change();
      await setImmediate();
      this.delayed.shift()?.();
      await setImmediate();
    }
  }

  private below(count) {
    return this.choices[this.turn++ % this.choices.length] % count;
  }

  private pick(items) {
    return items[this.below(items.length)];
  }

  private later(value) {
    return new Promise((resolve) => this.delayed.push(() => resolve(value)));
  }

  private object(shape, isSecret) {
    const inputs = Object.entries<any>(shape.properties).filter(([, { input }]) => input);
    const chosen = inputs.filter(([, { input }]) => input === "required" || this.below(inputs.length) < 3);
    return Object.fromEntries(chosen.map(([key, { type, secret }]) => [key, this.input(type, isSecret || secret)]));
  }

  private input(type, isSecret) {
    const value = this.plain(type, isSecret);
    if (typeof value === "object") {
      this.holders.push({ value, type, isSecret });
      this.labels.set(value, this.labels.size);
    }
    const forms = [
      () => Promise.resolve(value),
      () => this.later(value),
      () => pulumi.secret(value),
      () => this.upstream.id.apply(() => value),
    ];
    return forms[this.below(12)]?.() ?? value;
  }

  private plain(type, isSecret) {
    if (type.properties) return this.object(type, isSecret);
    if (type.list) return Array.from({ length: this.below(3) }, () => this.input(type.list, isSecret));
    if (type.map) return { key: this.input(type.map, isSecret) };
    return type === "string" ? `${isSecret ? "hunter2" : "text"}-${this.turn}` : type === "boolean" ? true : this.turn;
  }

  private change() {
    if (this.holders.length === 0) return;
    const { value, type, isSecret } = this.pick(this.holders);
    if (type.list) value.push(this.input(type.list, isSecret));
    else if (type.map) value[`key${this.below(2)}`] = this.input(type.map, isSecret);
    else Object.assign(value, this.object(type, isSecret));
  }

  private transformation(descriptor) {
    const edits = [
      () => undefined,
      ({ props, opts }) => ({ props: { ...props, ...this.object(descriptor, false) }, opts }),
      ({ props }) => void Object.assign(props, this.object(descriptor, false)),
      ({ props, opts }) => ({ props, opts: { ...opts, dependsOn: [this.upstream], protect: true } }),
      ({ props, opts }) => ({ props, opts: { parent: opts.parent } }),
      () => this.change(),
      ({ props, opts }) => {
        const kept = { ...props };
        this.holders.push({ value: kept, type: descriptor, isSecret: false });
        return { props: kept, opts };
      },
    ];
    const edit = this.pick(edits);
    return (args) => {
      if (args.name !== "it") return undefined;
      this.seen.push([this.describe(args.props), this.describe(args.opts)]);
      return edit(args);
    };
  }

  /** Keeps the order of keys, and tells the program's own objects from copies. */
  private describe(value) {
    if (pulumi.Output.isInstance(value)) return "Output";
    if (value instanceof Promise || typeof value === "function" || pulumi.Resource.isInstance(value)) {
      return value.constructor.name;
    }
    if (typeof value !== "object" || value === null) return value;
    return [this.labels.get(value), ...Object.entries(value).map(([key, item]) => [key, this.describe(item)])];
  }
}

async function observe(sdk, choices, preview) {
  const program = new Program(choices);
  const { sent, errors } = await run(() => pulumi.runtime.runInPulumiStack(() => program.run(sdk)), { preview });
  const { secretOutputs, ...request } = sent.find(({ name }) => name === "it") ?? {};
  return { seen: program.seen, errors, request, secretOutputs };
}

/** The places in a wire value that are not inside a secret. */
function barePaths(value, path = ""): string[] {
  if (visible(value) === '"[secret]"') return [];
  if (typeof value !== "object" || value === null) return [path];
  return Object.entries(value).flatMap(([key, item]) => barePaths(item, `${path}.${key}`));
}

test("transformations see the same, and the same is sent, but for more secret marks", async () => {
  let newlySecret = 0;
  const choices = fc.noShrink(fc.array(fc.noBias(fc.nat(5039)), { minLength: 211, maxLength: 211 }));
  await fc.assert(
    fc.asyncProperty(choices, fc.nat(4), async (choices, mode) => {
      const theirs = await observe(official, choices, mode === 0);
      const ours = await observe(keelson, choices, mode === 0);
      expect([theirs.errors, ours.errors, ours.request.name]).toEqual([[], [], "it"]);
      expect(ours.seen).toEqual(theirs.seen);
      expect(bare(ours.request)).toEqual(bare(theirs.request));
      expect(ours.secretOutputs).toEqual(expect.arrayContaining(theirs.secretOutputs));
      expect(barePaths(theirs.request.inputs)).toEqual(expect.arrayContaining(barePaths(ours.request.inputs)));
      expect(visible(ours.request)).not.toContain("hunter2");
      if (visible(theirs.request).includes("hunter2")) newlySecret++;
    }),
    { seed: 20270102, numRuns: Number(process.env.KEELSON_RANDOM_PROGRAMS ?? 100) },
  );
  expect(newlySecret).toBeGreaterThan(10);
});
