import path from "node:path";
import type { Finding } from "./findings";
import type { Location } from "../program/sites";

/** A finding as lines of text. */
export function formatFinding({ type, name, path: input, message, fix, rule, severity, location }: Finding): string[] {
  const subject = name === undefined ? type : `${type} ${JSON.stringify(name)}`;
  const heading = `${location ? `${formatLocation(location)}: ` : ""}${severity}: ${subject}`;
  return [heading, input ? `${input}: ${message}` : message, ...(fix ? [`fix: ${fix}`] : []), `rule: ${rule}`];
}

export function formatLocation({ file, line }: Location): string {
  return `${path.relative(process.cwd(), file)}:${line}`;
}
