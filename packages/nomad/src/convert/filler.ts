/** Takes out of a job what Nomad wrote there, and leaves what its author did. */
import { isDeepStrictEqual } from "node:util";
import { isObject, type Type } from "@keelson/utilities";
import { job as jobField } from "../builders/job/job";
import type { Job } from "../jobs/api";
import { STAMPS, UNDECLARED } from "../jobs/decode";
import { DefaultsWalk, isZero } from "../jobs/defaults";
import type { Json } from "../syntax/json";
import { removeAdditions } from "./server-additions";

/** Changes the job in place. Returns the names of the additions of a server that it took out. */
export function removeFiller(job: Job): string[] {
  const { JobModifyIndex: index } = job as { JobModifyIndex?: number };
  const isFilledIn = Object.keys(job).some((key) => STAMPS.has(key));
  // Go writes this key into every job. Without it or a stamp, a person or the builder wrote all that is there.
  if (!isFilledIn && !("Dispatched" in job)) return [];

  removeStamps(job);
  const additions = index ? removeAdditions(job) : [];
  const meant = new WeakMap<object, Set<string>>();
  const implied = new WeakSet<object>();
  new DefaultsWalk({
    settle(block, { unset = {}, empty, stored, parsed = {} }) {
      meant.set(block, new Set([...Object.keys(unset), ...Object.keys(parsed)]));
      for (const [key, value] of Object.entries(isFilledIn ? { ...unset, ...empty, ...stored, ...parsed } : parsed))
        if (isDeepStrictEqual(block[key], value)) Reflect.deleteProperty(block, key);
    },
    implied(_holder, _key, block) {
      if (isFilledIn) implied.add(block);
    },
  }).job(job);

  /** Go writes the zero of each field that it cannot tell from unset. Of a key that we do not know, a zero may count. */
  function removeZeros(value: unknown, type: Type): void {
    if (typeof type === "string") return;
    if (!("properties" in type)) {
      for (const each of Object.values(value as object)) removeZeros(each, "list" in type ? type.list : type.map);
      return;
    }
    for (const [key, each] of Object.entries(value as Json)) {
      const inner = Object.hasOwn(type.properties, key) ? type.properties[key]?.type : undefined;
      if (inner) removeZeros(each, inner);
      else if (!UNDECLARED.has(key)) continue;
      const isMap = typeof inner === "object" && "map" in inner;
      const isEmpty = isObject(each) && (isMap || implied.has(each)) && Object.keys(each).length === 0;
      if (isEmpty || (isZero(each) && !meant.get(value as Json)?.has(key))) Reflect.deleteProperty(value as Json, key);
    }
  }
  removeZeros(job, jobField.api);
  return additions;
}

function removeStamps(job: Job): void {
  for (const key of STAMPS) Reflect.deleteProperty(job, key);
  for (const { Scaling, Tasks = [] } of job.TaskGroups ?? []) {
    for (const policy of [Scaling ?? {}, ...Tasks.flatMap((task) => task.ScalingPolicies ?? [])])
      for (const key of [...STAMPS, "ID", "Namespace"]) Reflect.deleteProperty(policy, key);
  }
}
