import { Session } from "node:inspector";
import { replace } from "../replace";

interface Hooks {
  isInitializedAsync(): Promise<void>;
  getScriptUrl(id: string): string | undefined;
}

/**
 * The launcher starts V8's debugger, which then hashes every script, only to name a function's file if it cannot be
 * serialized. Here the debugger starts when a function is serialized. Call this before the launcher is loaded.
 */
export function deferDebugger(load: NodeJS.Require): void {
  const hooks = load("@pulumi/pulumi/runtime/closure/v8Hooks") as Hooks;
  let earlier: Map<string, string> | undefined;
  replace(hooks, "isInitializedAsync", () => () => Promise.resolve());
  // Pulumi hears only of the scripts that come after its session.
  replace(hooks, "getScriptUrl", (later) => (id: string) => later(id) ?? (earlier ??= scriptUrls()).get(id));
}

function scriptUrls(): Map<string, string> {
  const urls = new Map<string, string>();
  const session = new Session();
  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.post("Debugger.enable");
  session.disconnect();
  return urls;
}
