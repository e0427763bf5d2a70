export { serveMonitor } from "./engine/serve";
export type { Alias, Backend, ResourceKind, ResourceOptions } from "./engine/records";
export { FindingsError, ProgramError } from "./program/errors";
export { fail, mock } from "./engine/mocks";
export type { Answer, Mock, Only, Request } from "./engine/mocks";
export type { RunOptions } from "./program/options";
export { ProjectError } from "./project/files";
export { type PreviewedResource, type PreviewReview, reviewPreview } from "./review/preview";
export type { Op, PlanStep, PropertyChange } from "./plan/steps";
export type { Finding } from "./review/findings";
export { run } from "./program/run";
export type { Location } from "./program/sites";
export type { Snapshot, SnapshotResource } from "./stack/snapshot";
export type { FunctionCall, ResourceOf, Stack, StackResource } from "./stack/stack";
export type { ArgumentsOf, InputsOf, Plain, ResultOf, StateOf } from "./stack/types";
export { UNKNOWN } from "./engine/wire";
/** @internal For the test plugin of this repository. */
export { Inventor } from "./values/invented";
