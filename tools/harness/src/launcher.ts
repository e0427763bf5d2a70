/** Runs a program as Pulumi's language host does, and answers each request with its own inputs. */
import { createRequire } from "node:module";
import path from "node:path";
import { type Backend, serveMonitor } from "@keelson/testing";
import { execa } from "execa";

export interface LaunchOptions {
  /** The project's folder. Its own @pulumi/pulumi launches the program. */
  cwd: string;
  program?: string;
  typescript?: boolean;
  /** The Node binary, and flags for it. */
  node?: string;
  nodeOptions?: string[];
  env?: Record<string, string>;
  /** The monitor refuses to register the resource with this name. */
  refuse?: string;
}

export interface Request {
  type: string;
  name?: string;
  version: string;
  inputs: Record<string, unknown>;
  /** The file and line that Pulumi took for the user's. */
  source?: string;
}

export interface Launch {
  exitCode: number | undefined;
  /** Standard output and error, interleaved. */
  output: string;
  /** Resources, reads and function calls, without the stack itself. */
  requests: Request[];
}

export async function launch(options: LaunchOptions): Promise<Launch> {
  const { cwd, program = ".", node = process.execPath, nodeOptions = [] } = options;
  const requests: Request[] = [];
  const monitor = await serveMonitor(echo(requests, options.refuse));
  const run = createRequire(path.join(cwd, "index.js")).resolve("@pulumi/pulumi/cmd/run");
  const flags = [`--monitor=${monitor.address}`, "--project=project", "--stack=stack", "--parallel=64"];
  const env = { PULUMI_NODEJS_TYPESCRIPT: String(options.typescript ?? false), ...options.env };
  const { exitCode, all } = await execa(node, [...nodeOptions, run, ...flags, program], {
    cwd,
    env,
    all: true,
    reject: false,
  });
  monitor.close();
  return { exitCode, output: all, requests };
}

function echo(requests: Request[], refuse?: string): Backend {
  const resources = new Map<string, ReturnType<Backend["find"]>>();
  return {
    register({ kind, type, name, inputs, options, version = "", position }) {
      if (name === refuse) throw new Error("the monitor refused it");
      if (type !== "pulumi:pulumi:Stack") requests.push({ type, name, version, inputs, source: position });
      const urn = `urn:pulumi:stack::project::${type}::${name}`;
      const resource = { urn, id: kind === "component" ? undefined : `${name}-id`, outputs: { ...inputs }, options };
      resources.set(urn, resource);
      return Promise.resolve(resource);
    },
    find(urn) {
      const resource = resources.get(urn);
      if (!resource) throw new Error(`The stack has no resource ${urn}.`);
      return resource;
    },
    call({ type, inputs, version = "" }) {
      requests.push({ type, version, inputs });
      return Promise.resolve(inputs);
    },
  };
}
