/** Runs a function in this process, with a Pulumi runtime state of its own. */
import { setImmediate, setTimeout } from "node:timers/promises";
import { loadedPackages } from "@keelson/utilities";
import * as pulumi from "@pulumi/pulumi";
import type { EngineSettings } from "../../engine/engine";
import { createMonitor } from "../../engine/monitor";
import type { Config } from "../../project/config";
import { watchDeclarations } from "../declarations";
import { TimeoutError } from "../errors";
import { Execution } from "../execution";
import { DEFAULT_TIMEOUT } from "../options";
import type { Outcome } from "../outcome";
import { withStore } from "../pulumi-state";
import { currentCallSite } from "../watch";
import { Activity } from "./activity";
import { directCallbacks, directClient } from "./direct";

// Taken now, before a test can fake them.
const [nextTurn, sleep, uptime] = [setImmediate, setTimeout, process.uptime.bind(process)];

export async function runFunction(program: () => unknown, settings: EngineSettings, config: Config): Promise<Outcome> {
  const { timeout = DEFAULT_TIMEOUT } = settings;
  const deadline = uptime() + timeout / 1000;
  const execution = new Execution(settings, config);
  const { store } = execution;
  const activity = new Activity(execution);

  let isOpen = true;
  store.settings.monitor = directClient(createMonitor(execution.engine, directCallbacks), () => {
    execution.packages.add(loadedPackages());
    return isOpen && { site: currentCallSite() };
  });
  const main = async (): Promise<unknown> => {
    watchDeclarations(pulumi, execution);
    return outputsOf(await program());
  };
  activity.start(() =>
    withStore(store, () =>
      activity.waitFor(pulumi.runtime.runInPulumiStack(main).catch((error) => execution.fail(error))),
    ),
  );

  let answered: Promise<unknown> | undefined;
  while (!execution.hasFailed) {
    // Pulumi replaces this promise with a longer one whenever a request starts.
    if (answered !== store.settings.rpcDone) activity.waitFor((answered = store.settings.rpcDone));
    // After a turn of the event loop, every promise that can settle has.
    await nextTurn();
    if (!activity.isBusy() && answered === store.settings.rpcDone) break;
    if (uptime() > deadline) execution.fail(new TimeoutError(timeout));
    await sleep(1);
  }

  isOpen = false;
  activity.stop();
  store.callbacks?.shutdown();
  // Otherwise Pulumi could report what a failed program left pending as a leak when the process exits.
  store.leakCandidates.clear();
  if (store.logErrorCount) execution.fail("The program reported an error with pulumi.log.error().");
  return execution.end();
}

const modulesSeen = new WeakSet<object>();

/** A module's top level runs once, so a second `() => import(…)` would pass with an empty stack. */
function outputsOf(result: unknown): unknown {
  const module = result as { __esModule?: boolean; default?: unknown; [Symbol.toStringTag]?: string } | undefined;
  if (module?.[Symbol.toStringTag] !== "Module" && module?.__esModule !== true) return result;
  if (modulesSeen.has(module)) {
    throw new Error("This module has run before, and is cached. Give run() the program's path, which loads it afresh.");
  }
  modulesSeen.add(module);
  const main = Object.keys(module).join() === "default" ? module.default : module;
  return typeof main === "function" ? (main as () => unknown)() : main;
}
