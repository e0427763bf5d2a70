/** How a rule about the inside of a job is written, and applied to a JSON jobspec. */
import { type Check, check, type CheckInfo, type NodeOf, type Problem } from "@keelson/utilities";
import { Job as JobResource } from "../../job";
import type * as api from "../../jobs/api";
import { type Decoded, decodeJob } from "../../jobs/decode";
import { withDefaults } from "../../jobs/defaults";
import { parseJson } from "../../syntax/json";

export type JobNode = NodeOf<typeof JobResource>;

/** Completes a sentence that starts with the block's place. Text from the job goes in only through `say`. */
export type Fault = string | ((show: (part: string | number) => string) => string);
export type Faults = Fault | false | undefined | 0 | readonly Faults[];

/** A fault that quotes parts of the job, unless they are secret. */
export const say =
  (words: TemplateStringsArray, ...parts: (string | number | undefined)[]): Fault =>
  (show) =>
    String.raw({ raw: words }, ...parts.map((part) => show(part ?? "")));

export interface Scope {
  readonly job: api.Job;
  readonly group: api.Group;
  /** Absent for a group's own service. */
  readonly task?: api.Task;
}

/** Each is called for every block of its kind, which has Nomad's defaults and what it inherits. */
interface Judges {
  job?(job: api.Job): Faults;
  group?(group: api.Group, scope: Scope): Faults;
  task?(task: api.Task, scope: Scope): Faults;
  service?(service: api.Service, scope: Scope): Faults;
  check?(check: api.Check, service: api.Service, scope: Scope): Faults;
}

interface Place {
  /** Such as `group "web", task "app"`. */
  name(): string;
  judge(judges: Judges): Faults;
}

export interface Reading extends Decoded {
  readonly places: readonly Place[];
}

/** Thrown on reading a made-up part of a job. It abandons one rule for one block. */
const MADE_UP = new Error("A check read a made-up part of a job.");

export function unlessMadeUp<Result>(judge: () => Result): Result | undefined {
  try {
    return judge();
  } catch (error) {
    if (error !== MADE_UP) throw error;
    return undefined;
  }
}

function hideGuesses(holder: object, node: JobNode): void {
  for (const [key, value] of Object.entries(holder) as [string, unknown][]) {
    const texts = typeof value === "string" ? [value] : key === "Volumes" ? Object.keys(value ?? {}) : [];
    // A lookup makes up plain words too, such as "docker", and one in a job is far more likely to be the author's.
    if (texts.some((text) => /\d/.test(text) && node.isGuess(text))) {
      Object.defineProperty(holder, key, {
        get() {
          throw MADE_UP;
        },
      });
    } else if (typeof value === "object" && value) hideGuesses(value, node);
  }
}

function placesOf(job: api.Job, node: JobNode): Place[] {
  const places: Place[] = [{ name: () => "the job", judge: (judges) => judges.job?.(job) }];
  function add(outer: Place | undefined, kind: string, { Name = "" }: { Name?: string }, judge: Place["judge"]): Place {
    const name = (): string => `${outer ? `${outer.name()}, ` : ""}${kind} ${node.show("jobspec", Name)}`;
    places.push({ name, judge });
    return { name, judge };
  }
  function addServices(outer: Place, services: api.Service[] = [], scope: Scope): void {
    for (const service of services) {
      const place = add(outer, "service", service, (judges) => judges.service?.(service, scope));
      for (const each of service.Checks ?? []) add(place, "check", each, (all) => all.check?.(each, service, scope));
    }
  }
  for (const group of job.TaskGroups ?? []) {
    const place = add(undefined, "group", group, (judges) => judges.group?.(group, { job, group }));
    addServices(place, group.Services, { job, group });
    for (const task of group.Tasks ?? []) {
      const scope = { job, group, task };
      const inner = add(place, "task", task, (judges) => judges.task?.(task, scope));
      addServices(inner, task.Services, scope);
    }
  }
  return places;
}

const readings = new WeakMap<JobNode, Reading | undefined>();

/** Undefined unless the jobspec is a JSON object. */
export function readingOf(node: JobNode): Reading | undefined {
  if (!readings.has(node)) {
    const decoded = node.inputs.json ? decodeJob(parseJson(node.inputs.jobspec)) : undefined;
    readings.set(node, decoded && { ...decoded, places: placesOf(withDefaults(decoded.job), node) });
    if (decoded) hideGuesses(decoded.job, node);
  }
  return readings.get(node);
}

const flattened = (faults: Faults): Fault[] =>
  typeof faults === "object" ? faults.flatMap(flattened) : faults ? [faults] : [];

export function jobRule(rule: CheckInfo & Judges): Check {
  const { rule: name, severity, summary, fix, source } = rule;
  return check({
    ...{ rule: name, severity, summary, fix, source },
    of: JobResource,
    find(node) {
      const reading = readingOf(node);
      // A value that cannot be read is missing here, which would only cause more findings.
      if (!reading || reading.mistyped.length > 0) return undefined;
      return reading.places.flatMap((place) =>
        flattened(unlessMadeUp(() => place.judge(rule))).map((fault): Problem => {
          const rest = typeof fault === "string" ? fault : fault((part) => node.show("jobspec", part));
          return { path: "jobspec", message: `${place.name().replace(/^./, (first) => first.toUpperCase())} ${rest}` };
        }),
      );
    },
  });
}

/** The values that occur more than once. A made-up one is not known to, and a missing one is left to other rules. */
export function repeated<Item, Key>(items: readonly Item[] = [], keyOf: (item: Item) => Key): NonNullable<Key>[] {
  const [seen, twice] = [new Set<Key>(), new Set<NonNullable<Key>>()];
  for (const item of items) {
    const key = unlessMadeUp(() => keyOf(item));
    if (key) (seen.has(key) ? twice : seen).add(key);
  }
  return [...twice];
}

/** Computes something of a group once, so that asking for each of its tasks stays linear. */
export function perGroup<Result>(compute: (group: api.Group) => Result): (group: api.Group) => Result {
  const results = new WeakMap<api.Group, Result>();
  return (group) => results.get(group) ?? (results.set(group, compute(group)).get(group) as Result);
}

export const STRUCTS = "hashicorp/nomad, nomad/structs/structs.go";
export const SERVICES = "hashicorp/nomad, nomad/structs/services.go";
