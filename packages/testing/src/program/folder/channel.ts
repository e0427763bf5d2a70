/**
 * A program's requests and their answers, as they cross Node's channel between the two processes. Over gRPC each would
 * cost more than its answer does, and they would leave in batches, so that one process waited while the other worked.
 */
import type { Refusal } from "../../engine/monitor";
import type { Site } from "../sites";

export interface Question {
  readonly id: number;
  /** Of the resource monitor's service. */
  readonly method: string;
  /** A protobuf message, as is `response`. */
  readonly request: Buffer;
  /** The folders of the provider packages that the program has loaded. */
  readonly packages: readonly string[];
  readonly site?: Site;
}

export interface Answer {
  readonly id: number;
  readonly response?: Buffer;
  readonly refusal?: Refusal;
}
