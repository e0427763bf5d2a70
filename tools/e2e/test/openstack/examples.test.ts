import fs from "node:fs";
import path from "node:path";
import {
  type Api,
  compileProgram,
  LabDeployment,
  parseUrn,
  type Result,
  type StateResource,
  WORKSPACE_ROOT,
} from "@keelson/harness";
import type { Entity } from "@keelson/model";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { compareOutputs } from "./computed-outputs";
import { entities, type Example, examples, LACKING, lackOf, projectOf } from "./reference-examples";

const ALL_AT_ONCE = { continueOnError: true, deadline: 15 * 60, flags: ["--parallel=48"] };

/** Inputs that the plugin cannot read back, and that would replace the resource. An import must ignore their changes. */
const NOT_READ_BACK: Record<string, string[]> = {
  "dns.TransferAccept": ["disableStatusCheck", "key"],
  "images.Image": ["localFilePath"],
};

/** No resource makes a snapshot, so its lookup needs one to be there. */
async function addSnapshot(api: Api) {
  const post = (kind: string, body: object) =>
    api.call<Record<string, { id: string }>>("POST", "volumev3", `${kind}s`, { [kind]: body });
  const { volume } = await post("volume", { size: 1 });
  // Cinder refuses until the volume is ready.
  await vi.waitFor(() => post("snapshot", { name: "nightly", volume_id: volume!.id }), {
    interval: 500,
    timeout: 120_000,
  });
}

const revealed = <T>(exported: T): T =>
  JSON.parse(JSON.stringify(exported), (_, value) =>
    value?.plaintext ? revealed(JSON.parse(value.plaintext)) : value,
  );

/** Fills in a form as a reader would: with the resource's outputs, and with the part of its id that the cloud chose. */
function filled(form: string, { id, outputs }: StateResource) {
  return form.replace(/\{(\w+)\}|<.*?>/g, (_, name?: string) => String(name ? outputs![name] : id!.split("/").at(-1)));
}

function patternOf(form: string, { outputs }: StateResource) {
  const kinds: Record<string, string> = { uuid: "[0-9a-f-]{36}", number: "\\d+", text: ".+" };
  const source = form
    .replace(/\{(\w+)\}/g, (_, name: string) => String(outputs![name]))
    .replace(/<hex:(\d+)>/g, "[0-9a-f]{$1}")
    .replace(/<(\w+)>/g, (_, kind: string) => kinds[kind]!);
  return new RegExp(`^${source}$`);
}

/** The first of these forms whose placeholders all have a value. */
const formFor = (forms: readonly string[], { outputs }: StateResource) =>
  forms.find((form) => [...form.matchAll(/\{(\w+)\}/g)].every(([, name]) => outputs![name!]))!;

const importForms = (entity: Entity) => entity.importId ?? entity.id!;

function importing(resources: { entity: Entity; resource: StateResource }[]) {
  const statements = resources.map(({ entity, resource }) => {
    const inputs = { ...resource.inputs, __defaults: undefined };
    const options = { import: filled(formFor(importForms(entity), resource), resource) };
    const args = [parseUrn(resource.urn).name, inputs, options].map((arg) => JSON.stringify(arg));
    return `new openstack.${entity.name}(${args.join()});`;
  });
  return compileProgram(`import * as openstack from "@keelson/openstack"; ${statements.join("\n")}`);
}

/** One stack's whole life, which the tests then read example by example. */
async function live(batch: Example[], role: Example["role"]) {
  const project = projectOf(batch);
  const stack = await LabDeployment.create({ ...project, role });
  const importer = await LabDeployment.create({ api: stack.api });
  try {
    await addSnapshot(stack.api);
    const preview = await stack.preview(ALL_AT_ONCE);
    const up = await stack.up(ALL_AT_ONCE);
    const resources = revealed((await stack.export()).deployment.resources!);
    const madeUp = await compareOutputs(resources, stack.folder);
    const subjectOf = ({ entity, prefix }: Example) =>
      resources.find(({ type, urn }) => type === entity.token && parseUrn(urn).name.startsWith(prefix));

    const importable = batch.flatMap((example) => {
      const [{ entity }, resource] = [example, subjectOf(example)];
      return resource && importForms(entity).length > 0 ? { entity, resource } : [];
    });
    importer.write(importing(importable));
    const [again, imported] = await Promise.all([
      stack.preview({ ...ALL_AT_ONCE, refresh: true }),
      importer.preview(ALL_AT_ONCE),
    ]);
    const destroy = await stack.destroy(ALL_AT_ONCE);
    const found = (resources.find(({ type }) => type === "pulumi:pulumi:Stack")!.outputs?.found ?? {}) as object;
    return { preview, up, again, imported, destroy, found, madeUp, subjectOf, left: stack.state() };
  } finally {
    stack.dispose();
    importer.dispose();
  }
}

const ROLES = ["member", "admin"] as const;
let lives: Record<string, Awaited<ReturnType<typeof live>>>;

beforeAll(async () => {
  const batchOf = (role: string) => examples.filter((example) => example.role === role);
  lives = Object.fromEntries(await Promise.all(ROLES.map(async (role) => [role, await live(batchOf(role), role)])));
}, 30 * 60_000);

test.for(ROLES)("the examples for the %s role have no error, and leave nothing behind", (role) => {
  const { preview, up, again, imported, destroy, left } = lives[role]!;
  expect([preview, up, again, imported, destroy].flatMap(({ failures }) => failures)).toEqual([]);
  expect(left).toEqual([]);
});

test.for(ROLES)("at least 97% of what the cloud computed for the %s role is made up alike", (role) => {
  const { compared, agreement, differences } = lives[role]!.madeUp;
  console.info(`${differences.length} of ${compared} computed outputs differ`, [...new Set(differences)]);
  expect(agreement, differences.join("\n")).toBeGreaterThanOrEqual(0.97);
});

describe.for(examples.map((example) => [example.entity.name, example] as const))("%s", ([, example]) => {
  const { entity, prefix, role } = example;
  const own = ({ changes }: Result) => changes.filter(({ name }) => name.startsWith(prefix));

  test("deploys, shows no change after a refresh, and is destroyed", () => {
    const { up, again, destroy, found, subjectOf } = lives[role]!;
    if (entity.kind === "function") expect(found).toHaveProperty([entity.name, "id"], expect.any(String));
    else expect(subjectOf(example)).toBeDefined();
    expect(own(again)).toEqual([]);
    expect(own(destroy)).toHaveLength(own(up).length);
  });

  if (entity.kind === "function") return;

  test("has an id of the stated form", () => {
    const resource = lives[role]!.subjectOf(example)!;
    expect(resource.id).toMatch(patternOf(formFor(entity.id!, resource), resource));
  });

  if (importForms(entity).length === 0) return;

  test("imports by its documented id", () => {
    const steps = own(lives[role]!.imported);
    expect(steps.map(({ op }) => op)).toContain("import");
    const replacing = steps.flatMap(({ diff }) => Object.keys(diff).filter((key) => diff[key]!.endsWith("replace")));
    expect([...new Set(replacing)].sort()).toEqual(NOT_READ_BACK[entity.name] ?? []);
  });
});

test("docs/contributing/test-suites.md lists every other example, with what the lab lacks for it", () => {
  const rows = fs.readFileSync(path.join(WORKSPACE_ROOT, "docs/contributing/test-suites.md"), "utf8").split("\n");
  for (const service of Object.keys(LACKING)) {
    const listed = rows.find((row) => row.startsWith(`| ${service} `))?.match(/(?<=`)[\w.]+(?=`)/g);
    const names = entities.filter((entity) => lackOf(entity) === service).map(({ name }) => name);
    expect(listed?.sort(), service).toEqual(names.sort());
  }
});
