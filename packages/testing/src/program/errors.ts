import { inspect, types } from "node:util";
import { formatFinding } from "../review/format";
import type { Finding } from "../review/findings";
import type { Secrets } from "../secrets/secrets";
import { type Location, userFrames } from "./sites";
import type { Stack } from "../stack/stack";

/** The program threw, a request failed, or time ran out. */
export class ProgramError extends Error {
  override readonly name = "ProgramError";
  /** The user's frames of the error that the program met, innermost first. */
  readonly frames: readonly Location[];
  /** What was registered before the failure. */
  declare readonly partial: Stack;
  /** The error as it was thrown. Unlike `message`, it may show secrets. */
  declare readonly original: unknown;

  /** @internal */
  constructor(original: unknown, partial: Stack, secrets: Secrets) {
    const isError = types.isNativeError(original);
    super(secrets.scrub(isError ? original.message : typeof original === "string" ? original : inspect(original)));
    this.frames = isError ? userFrames(original) : [];
    const frames = this.frames.map(({ file, line }) => `    at ${file}:${line}:1`);
    if (frames.length > 0) this.stack = [`${this.name}: ${this.message}`, ...frames].join("\n");
    // Not enumerable, because test runners print an error's properties.
    Object.defineProperties(this, { partial: { value: partial }, original: { value: original } });
  }
}

/** @internal */
export class TimeoutError extends Error {
  constructor(
    milliseconds: number,
    readonly remark = "",
  ) {
    super(`The program did not finish within ${milliseconds} ms. The option timeout allows it longer.${remark}`);
    // The frames would be those of the test, not of the program.
    this.stack = "";
  }
}

/** The program ran, and broke rules that a plugin or the cloud would enforce. */
export class FindingsError extends Error {
  override readonly name = "FindingsError";

  constructor(readonly findings: readonly Finding[]) {
    const count = findings.length === 1 ? "a finding" : `${findings.length} findings`;
    super(
      [`The program has ${count}:`, ...findings.map((finding) => formatFinding(finding).join("\n  "))].join("\n\n"),
    );
  }
}
