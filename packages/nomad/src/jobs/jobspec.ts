/** What can be told of a job from the inputs of its resource. */
import { type HclBlock, literal, outline } from "../syntax/hcl";
import { parseJson } from "../syntax/json";
import type { Job } from "./api";
import { decodeJob } from "./decode";
import { withDefaults } from "./defaults";

export interface JobInputs {
  readonly jobspec: string;
  readonly json?: boolean;
  readonly hcl2?: { readonly vars?: Readonly<Record<string, string>> };
}

/** With Nomad's defaults. Of HCL it has only an outline, in which what is not a constant is missing. */
export function summaryOf(inputs: JobInputs): Partial<Job> | undefined {
  if (!inputs.json) return hclSummary(inputs);
  const job = decodeJob(parseJson(inputs.jobspec))?.job;
  return job && withDefaults(job);
}

const ATTRIBUTES = {
  ID: "id",
  Name: "name",
  Type: "type",
  Namespace: "namespace",
  Region: "region",
  NodePool: "node_pool",
  Datacenters: "datacenters",
  Priority: "priority",
  AllAtOnce: "all_at_once",
};

const within = ({ blocks }: Pick<HclBlock, "blocks">, wanted: string): HclBlock[] =>
  blocks.filter(({ type }) => type === wanted);

function hclSummary(inputs: JobInputs): Partial<Job> | undefined {
  const file = { blocks: outline(inputs.jobspec) ?? [] };
  const [block] = within(file, "job");
  if (!block) return undefined;
  const variables = new Map(within(file, "variable").map(({ label, attributes }) => [label, attributes]));

  function valueOf({ attributes }: HclBlock, name: string): unknown {
    const tokens = attributes.get(name) ?? [];
    const variable = /^(?:var\.([\w-]+)|"\$\{var\.([\w-]+)\}")$/.exec(tokens.join(" "))?.findLast(Boolean);
    if (variable === undefined) return literal(tokens);
    const given = inputs.hcl2?.vars?.[variable];
    if (given === undefined) return literal(variables.get(variable)?.get("default") ?? []);
    return /^(count|priority|datacenters|all_at_once|read_only)$/.test(name) ? parseJson(given) : given;
  }

  const taskOf = (task: HclBlock): object => ({ Name: task.label, Driver: valueOf(task, "driver") });
  const volumeOf = (volume: HclBlock): object => ({
    Name: volume.label,
    Type: valueOf(volume, "type"),
    Source: valueOf(volume, "source"),
    ReadOnly: valueOf(volume, "read_only"),
  });
  const groups = within(block, "group").map((group) => ({
    Name: group.label,
    Count: valueOf(group, "count"),
    Tasks: within(group, "task").map(taskOf),
    Volumes: Object.fromEntries(within(group, "volume").map((volume) => [String(volume.label), volumeOf(volume)])),
  }));
  const written = Object.entries(ATTRIBUTES).filter(([, name]) => block.attributes.has(name));
  const given = decodeJob({
    ID: block.label,
    ...Object.fromEntries(written.map(([key, name]) => [key, valueOf(block, name)])),
    Periodic: within(block, "periodic").map((each) => ({ Spec: valueOf(each, "cron") }))[0],
    ParameterizedJob: within(block, "parameterized").map(() => ({}))[0],
    TaskGroups: [...within(block, "task").map((task) => ({ Name: task.label, Tasks: [taskOf(task)] })), ...groups],
  })?.job;
  if (!given) return undefined;
  const unknown = written.filter(([key]) => !(key in given)).map(([key]) => [key, undefined] as const);
  return { ...withDefaults(given), ...Object.fromEntries(unknown) };
}
