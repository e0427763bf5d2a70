/** Serves a project's program, which Pulumi's launcher runs in a process of its own. */
import type { EngineSettings } from "../../engine/engine";
import { serveOn } from "../../engine/grpc";
import type { Loopback } from "../../engine/loopback";
import type { Config } from "../../project/config";
import type { Project } from "../../project/project";
import { Execution } from "../execution";
import { DEFAULT_TIMEOUT } from "../options";
import type { Outcome } from "../outcome";
import { withStore } from "../pulumi-state";
import { endingOf } from "./ending";
import type { Launcher } from "./launcher";
import { CONTEXT_KEY, type RequestContext } from "./notes";

export async function runFolder(
  launcher: Launcher,
  loopback: Loopback,
  settings: EngineSettings,
  config: Config,
  project: Project,
): Promise<Outcome> {
  const execution = new Execution(settings, config, project);
  const stop = serveOn(loopback, execution.engine, (metadata, respond) => {
    const context = JSON.parse(String(metadata.get(CONTEXT_KEY)[0] ?? "{}")) as Partial<RequestContext>;
    execution.packages.add(context.packages ?? []);
    withStore(execution.store, () => respond(context));
  });
  execution.packages.preload();
  const exit = await launcher.exit.finally(stop);

  for (const { secrets, suspects, declared } of exit.notes) {
    execution.secrets.add(secrets);
    execution.secrets.suspect(suspects);
    if (declared) execution.declare(...declared);
  }
  const { error, log } = endingOf(exit, settings.timeout ?? DEFAULT_TIMEOUT);
  if (error !== undefined) execution.fail(error);
  return execution.end(log);
}
