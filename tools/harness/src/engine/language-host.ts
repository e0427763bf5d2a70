/**
 * Stands in for `pulumi-language-nodejs`, which a CLI built from its Go module lacks. Like that host, it runs the
 * program in a new process with the launcher from the project's own @pulumi/pulumi. It does not look for plugins.
 */
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import path from "node:path";
import * as grpc from "@grpc/grpc-js";
import { LanguageRuntimeService } from "@pulumi/pulumi/proto/language_grpc_pb";
import {
  type RunPluginRequest,
  RunPluginResponse,
  type RunRequest,
  RunResponse,
} from "@pulumi/pulumi/proto/language_pb";
import { PluginInfo } from "@pulumi/pulumi/proto/plugin_pb";
import { split } from "shlex";

/** The launcher's exit code when it has already shown the user the error. */
const ERROR_ALREADY_SHOWN = 32;

const engineAddress = process.argv.at(-1);

const run: grpc.handleUnaryCall<RunRequest, RunResponse> = ({ request }, done) => {
  const cwd = request.getPwd();
  const launcher = createRequire(path.join(cwd, "index.js")).resolve("@pulumi/pulumi/cmd/run");
  const { typescript, tsconfig, nodeargs = "" } = request.getInfo()?.getOptions()?.toJavaScript() ?? {};
  const flags = Object.entries({
    monitor: request.getMonitorAddress(),
    engine: engineAddress,
    organization: request.getOrganization(),
    project: request.getProject(),
    "root-directory": request.getInfo()?.getRootDirectory(),
    stack: request.getStack(),
    parallel: request.getParallel(),
    "dry-run": request.getDryrun(),
  }).map(([flag, value]) => `--${flag}=${value}`);
  const env = {
    ...process.env,
    PULUMI_CONFIG: JSON.stringify(Object.fromEntries(request.getConfigMap().toArray())),
    PULUMI_CONFIG_SECRET_KEYS: JSON.stringify(request.getConfigsecretkeysList()),
    PULUMI_NODEJS_TYPESCRIPT: typescript === false ? undefined : "true",
    PULUMI_NODEJS_TSCONFIG_PATH: tsconfig as string | undefined,
  };
  const program = request.getInfo()?.getEntryPoint() ?? ".";
  spawn(process.execPath, [...split(nodeargs as string), launcher, ...flags, program], {
    cwd,
    env,
    stdio: "inherit",
  }).on("close", (code) => {
    const response = new RunResponse();
    if (code === ERROR_ALREADY_SHOWN) response.setBail(true);
    else if (code !== 0) response.setError(`The program exited with code ${code}`);
    done(null, response);
  });
};

/** The only plugins that the tests write in JavaScript are policy packs. */
const runPlugin: grpc.handleServerStreamingCall<RunPluginRequest, RunPluginResponse> = (call) => {
  const { request } = call;
  const cwd = request.getInfo()?.getProgramDirectory() ?? request.getPwd();
  const launcher = createRequire(path.join(cwd, "index.js")).resolve("@pulumi/pulumi/cmd/run-policy-pack");
  const given = request.getEnvList().map((pair) => pair.split(/=(.*)/s, 2));
  const env = { ...process.env, ...(Object.fromEntries(given) as object), PULUMI_NODEJS_TYPESCRIPT: "false" };
  const pack = spawn(process.execPath, [launcher, ...request.getArgsList().slice(0, 1), cwd], { cwd, env });
  pack.stdout.on("data", (chunk: Buffer) => call.write(new RunPluginResponse().setStdout(chunk)));
  pack.stderr.on("data", (chunk: Buffer) => call.write(new RunPluginResponse().setStderr(chunk)));
  pack.on("close", (code) => call.write(new RunPluginResponse().setExitcode(code ?? 1), () => call.end()));
  call.on("cancelled", () => pack.kill());
};

const getPluginInfo: grpc.handleUnaryCall<unknown, PluginInfo> = (_call, done) => done(null, new PluginInfo());

const server = new grpc.Server();
server.addService(LanguageRuntimeService, { run, runPlugin, getPluginInfo });
server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (error, port) => {
  if (error) throw error;
  console.log(String(port));
});
