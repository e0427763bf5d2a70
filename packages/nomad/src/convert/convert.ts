/** Turns a job in the JSON of Nomad's API into a module that calls `jobspec()`. */
import { isObject, Walk } from "@keelson/utilities";
import { convertNow } from "../builders/fields/conversion";
import { job as jobField } from "../builders/job/job";
import type { Job } from "../jobs/api";
import { decodeJob } from "../jobs/decode";
import type { Json } from "../syntax/json";
import { ConversionError } from "./error";
import { removeFiller } from "./filler";
import { printModule } from "./print";

export interface Conversion {
  readonly source: string;
  /** What the user should know or do. None of it quotes a value. */
  readonly notes: string[];
}

export function convertJob(json: string): Conversion {
  const job = readJob(json);
  const additions = removeFiller(job);
  const written = jobField.revert(job);
  if (!written) throw new ConversionError("Each of the job's groups needs a Name.");
  const rebuilt = convertNow(new Walk("The job"), written, jobField);
  const { source, secrets } = printModule(job.ID ?? "", inReadingOrder(written));
  const notes = [
    ...(additions.length > 0 ? [`Left out what Nomad adds by itself: ${additions.join(", and ")}.`] : []),
    ...(job.Stop ? ["The job is stopped. Remove Stop from its extra to run it."] : []),
    ...[...losses(job, rebuilt, "Job", longNumbersIn(json))].map((path) => `${path} could not be kept as it is.`),
    ...[...secrets].map(([key, path]) => `Set the credential in ${path} with: pulumi config set --secret ${key}`),
  ];
  return { source, notes };
}

function readJob(json: string): Job {
  const document = parse(json);
  if (Array.isArray(document))
    throw new ConversionError("This is a list, not a job. Give the output of: nomad job inspect JOB");
  const decoded = decodeJob(document);
  if (!decoded) throw new ConversionError("This is not a job: a job is a JSON object, nested at most 100 deep.");
  const { job, mistyped } = decoded;
  if (mistyped.length > 0)
    throw new ConversionError(mistyped.map(({ path, expected }) => `${path} must be ${expected}.`).join("\n"));
  if ("job" in job)
    throw new ConversionError("This is HCL in JSON syntax. Give the JSON of Nomad's API, or the job in plain HCL.");
  const missing = [!job.ID && "ID", !job.TaskGroups?.length && "TaskGroups"].filter(Boolean);
  if (missing.length > 0) throw new ConversionError(`This is not a job: it has no ${missing.join(" and no ")}.`);
  if (job.ParentID)
    throw new ConversionError("This is one run of a periodic or parameterized job. Convert the job in its ParentID.");
  return job;
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    // Some of the parser's messages quote the text, which may hold a credential.
    const position = /at position (\d+)/.exec(String(error))?.[1];
    const line = position && json.slice(0, Number(position)).split("\n").length;
    const place = line ? ` at line ${line}` : String(error).includes("end of JSON") ? ": it ends too soon" : "";
    throw new ConversionError(`This is not valid JSON${place}.`);
  }
}

const longNumbersIn = (json: string): Set<string> => new Set(json.match(/\d{16,}/g));

/** The places where the builder does not give back what the job has. `exact` tells a number that was read inexactly. */
function* losses(given: unknown, rebuilt: unknown, path: string, exact: Set<string>): Iterable<string> {
  if (typeof given === "object" && given !== null) {
    for (const [key, each] of Object.entries(given)) {
      const place = Array.isArray(given) ? `${path}[${key}]` : `${path}.${key}`;
      yield* losses(each, (rebuilt as Json | undefined)?.[key], place, exact);
    }
  } else {
    const isRounded = typeof given === "number" && Math.abs(given) >= 2 ** 53 && !exact.has(String(Math.abs(given)));
    if (given !== rebuilt || isRounded) yield path;
  }
}

/** The blocks declare these after what they inherit, and a reader looks for them first. */
const FIRST = ["id", "name", "driver", "config", "image", "command"];

function inReadingOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inReadingOrder);
  if (!isObject(value)) return value;
  const leads = "driver" in value || "image" in value || ("command" in value && !("type" in value));
  const keys = new Set([...(leads ? FIRST.filter((key) => key in value) : []), ...Object.keys(value)]);
  return Object.fromEntries([...keys].map((key) => [key, inReadingOrder(value[key])]));
}
