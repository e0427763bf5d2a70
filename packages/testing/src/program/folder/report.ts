/** The probe's work. It changes nothing that a deployment would depend on. */
import { writeSync } from "node:fs";
import { findSourceMap } from "node:module";
import { inspect, types } from "node:util";
import { loadedPackages } from "@keelson/utilities";
import type * as pulumi from "@pulumi/pulumi";
import { textsIn } from "../../secrets/texts";
import { classNames } from "../../stack/classes";
import { watchDeclarations } from "../declarations";
import { replace } from "../replace";
import { withoutLibraryFrames } from "../shortcuts/traces";
import { type Site, userFrames } from "../sites";
import { currentCallSite, watchPulumi } from "../watch";
import { askOverChannel } from "./ask";
import type { Question } from "./channel";
import { type Note, NOTES_DESCRIPTOR, type Thrown } from "./notes";

type Pulumi = typeof pulumi;

/** How long a program may go on after it has thrown, in milliseconds. Its requests so far make the partial stack. */
const GRACE = 2000;

const DEFAULT_EXPORT =
  "The program's default export is a function, which Pulumi calls only in an ESM project. In CommonJS, write `export =`.";

/** `load` resolves from the launcher, and so gives the project's own @pulumi/pulumi. */
export function report(load: NodeJS.Require): void {
  tell({ started: true });
  const watcher = { secrets: { add: teller("secrets"), suspect: teller("suspects") } };
  watchPulumi(load, () => watcher);
  askOverChannel(load, contextOf);
  reportErrors(load("@pulumi/pulumi/log") as Pulumi["log"]);
  reportProgram(load("@pulumi/pulumi") as Pulumi, load("@pulumi/pulumi/runtime/stack") as Pulumi["runtime"]);
}

function tell(note: Note): void {
  const line = Buffer.from(`${JSON.stringify(note)}\n`);
  for (let written = 0; written < line.length;) written += writeSync(NOTES_DESCRIPTOR, line, written);
}

function teller(kind: "secrets" | "suspects"): (value: unknown) => void {
  const told = new Set<string>();
  return (value) => {
    const texts = textsIn(value).filter((text) => !told.has(text) && told.add(text));
    if (texts.length > 0) tell({ [kind]: texts });
  };
}

let hasLookedUp = false;

function contextOf(method: string): Pick<Question, "packages" | "site"> {
  hasLookedUp ||= method === "invoke" || method === "call";
  const site = method === "invoke" ? currentCallSite() : undefined;
  return { packages: loadedPackages(), site: site && portable(site) };
}

function reportErrors(log: Pulumi["log"]): void {
  let hasThrown = false;
  const onError = (error: unknown): void => {
    if (hasThrown) return;
    hasThrown = true;
    tell({ thrown: describe(error) });
    process.exitCode = 1;
    setTimeout(() => process.exit(1), GRACE).unref();
  };
  process.prependListener("uncaughtException", onError).prependListener("unhandledRejection", onError);
  replace(log, "error", (print) => (...args: Parameters<typeof print>) => {
    // The launcher logs what was thrown, which is reported already.
    if (hasThrown) return Promise.resolve();
    tell({ logged: String(args[0]) });
    return print(...args);
  });
}

function reportProgram(sdk: Pulumi, stack: Pulumi["runtime"]): void {
  let isDone = false;
  const earlier = process.listeners("uncaughtException");
  process.on("beforeExit", () => tell({ idle: isDone ? "done" : "stuck" }));
  replace(stack, "runInPulumiStack", (runInStack) => (program: () => Promise<{ default?: unknown } | undefined>) => {
    // The launcher's latest listener only prints the error, which is reported already. It does so with `inspect`, which
    // on Node 20.20 loops for half a minute over a frame such as node_modules/@pulumi/config.ts.
    for (const listener of process.listeners("uncaughtException").filter((each) => !earlier.includes(each))) {
      process.off("uncaughtException", listener).off("unhandledRejection", listener);
    }
    const running = runInStack(async () => {
      process.setSourceMapsEnabled(true);
      watchDeclarations(sdk, {
        hasLookedUp: () => hasLookedUp,
        declare: (urn, { instance = {}, site, ...rest }) =>
          tell({ declared: [urn, { ...rest, classes: classNames(instance.constructor), site: portable(site) }] }),
      });
      const exported = await program();
      if (typeof exported?.default === "function") void sdk.log.warn(DEFAULT_EXPORT);
      return exported;
    });
    return running.finally(() => (isDone = true));
  });
}

function describe(error: unknown): Thrown {
  if (!types.isNativeError(error)) {
    return { name: "Error", message: typeof error === "string" ? error : inspect(error), stack: "" };
  }
  // Node puts the place of a syntax error on a line of its own, before the message.
  const place = error.name === "SyntaxError" ? /^(.+:\d+)\n/.exec(error.stack ?? "")?.[1] : undefined;
  const { stack } = portable({ stack: `${place ? `    at ${place}:1\n` : ""}${error.stack}` });
  return { name: error.name, message: String(error.message), stack };
}

const TYPESCRIPT_FRAME = /(?<=at |\()((?:file:|\/|\w:\\).*?\.[cm]?tsx?):(\d+):(\d+)/g;

/** The user's frames as text. Pulumi maps those of its own CommonJS compiler to their source, and Node knows the rest. */
function portable(site: Site): Required<Site> {
  const stack = withoutLibraryFrames(() => site.stack ?? "");
  const mapped = stack.replace(TYPESCRIPT_FRAME, (frame, file: string, line, column) => {
    if (process.env.PULUMI_NODEJS_TYPESCRIPT && !file.startsWith("file:")) return frame;
    const entry = findSourceMap(file)?.findEntry(Number(line) - 1, Number(column) - 1) ?? {};
    return "originalLine" in entry ? `${file}:${Number(entry.originalLine) + 1}:1` : frame;
  });
  const frames = userFrames({ stack: mapped }).map(({ file, line }) => `    at ${file}:${line}:1`);
  return { stack: frames.join("\n") };
}
