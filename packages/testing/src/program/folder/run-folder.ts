/** Serves a project's program, which Pulumi's launcher runs in a process of its own. */
import type { EngineSettings } from "../../engine/engine";
import { serveOn } from "../../engine/grpc";
import type { Loopback } from "../../engine/loopback";
import { createMonitor } from "../../engine/monitor";
import { remoteCallbacks } from "../../engine/remote-callbacks";
import type { Config } from "../../project/config";
import type { Project } from "../../project/project";
import { Execution } from "../execution";
import { DEFAULT_TIMEOUT } from "../options";
import type { Outcome } from "../outcome";
import { withStore } from "../pulumi-state";
import { answerQuestion } from "./answer";
import { endingOf } from "./ending";
import type { Launcher } from "./launcher";

export async function runFolder(
  launcher: Launcher,
  loopback: Loopback,
  settings: EngineSettings,
  config: Config,
  project: Project,
): Promise<Outcome> {
  const execution = new Execution(settings, config, project);
  const callbacks = remoteCallbacks();
  const monitor = createMonitor(execution.engine, callbacks);
  // The probe cannot tell when another copy of Pulumi has made a lookup.
  let hasOtherCopy = false;
  const stop = serveOn(loopback, monitor, (respond) => {
    hasOtherCopy = true;
    withStore(execution.store, respond);
  });
  launcher.serve((question, send) => {
    execution.packages.add(question.packages);
    withStore(execution.store, () => answerQuestion(monitor, question, send));
  });
  execution.packages.preload();
  const exit = await launcher.exit.finally(stop).finally(callbacks.close);

  for (const { secrets, suspects, declared } of exit.notes) {
    execution.secrets.add(secrets);
    execution.secrets.suspect(suspects);
    if (declared) execution.declare(declared[0], hasOtherCopy ? { ...declared[1], written: undefined } : declared[1]);
  }
  const { error, log } = endingOf(exit, settings.timeout ?? DEFAULT_TIMEOUT);
  if (error !== undefined) execution.fail(error);
  return execution.end(log);
}
