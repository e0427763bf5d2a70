/**
 * The first script of a folder's process: `node probe.js LAUNCHER FLAGS`. It hands over to Pulumi's launcher, which
 * finds, compiles and runs the program, and reports what the monitor cannot see.
 */
import { createRequire } from "node:module";
import { deferDebugger } from "../program/shortcuts/debugger";
import { withRareModulesDeferred } from "../program/shortcuts/modules";

process.argv.splice(1, 1);
const launcher = process.argv[1] ?? "";
const load = createRequire(launcher);
deferDebugger(load);
withRareModulesDeferred(() => {
  load(launcher);
  // Only now, since Pulumi reads its settings once, from variables that the launcher sets. The program starts later.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- an import would be hoisted, or come too late
  (require("../program/folder/report") as typeof import("../program/folder/report")).report(load);
});
