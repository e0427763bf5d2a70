/** Runs a program as Pulumi's language host does, against a monitor on loopback that echoes each request. */
import { createRequire } from "node:module";
import path from "node:path";
import { promisify } from "node:util";
import * as grpc from "@grpc/grpc-js";
import { InvokeResponse } from "@pulumi/pulumi/proto/provider_pb";
import { ResourceMonitorService } from "@pulumi/pulumi/proto/resource_grpc_pb";
import * as proto from "@pulumi/pulumi/proto/resource_pb";
import { execa } from "execa";
import { Empty } from "google-protobuf/google/protobuf/empty_pb";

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
  const server = new grpc.Server({ "grpc.max_receive_message_length": -1, "grpc-node.max_session_memory": 1024 });
  server.addService(ResourceMonitorService, monitor(requests, options.refuse));
  const port = await promisify(server.bindAsync.bind(server))("127.0.0.1:0", grpc.ServerCredentials.createInsecure());
  const run = createRequire(path.join(cwd, "index.js")).resolve("@pulumi/pulumi/cmd/run");
  const flags = [`--monitor=127.0.0.1:${port}`, "--project=project", "--stack=stack", "--parallel=64"];
  const env = { PULUMI_NODEJS_TYPESCRIPT: String(options.typescript ?? false), ...options.env };
  const { exitCode, all } = await execa(node, [...nodeOptions, run, ...flags, program], {
    cwd,
    env,
    all: true,
    reject: false,
  });
  server.forceShutdown();
  return { exitCode, output: all, requests };
}

function monitor(requests: Request[], refuse?: string): grpc.UntypedServiceImplementation {
  const answer =
    <In, Out>(respond: (request: In) => Out): grpc.handleUnaryCall<In, Out> =>
    ({ request }, done) => {
      try {
        done(null, respond(request));
      } catch (error) {
        done({ code: grpc.status.INVALID_ARGUMENT, details: (error as Error).message });
      }
    };
  const record = (request: proto.RegisterResourceRequest | proto.ReadResourceRequest, inputs: object = {}): string => {
    const [type, name, position] = [request.getType(), request.getName(), request.getSourceposition()];
    if (name === refuse) throw new Error("the monitor refused it");
    const source = position && `${position.getUri()}:${position.getLine()}`;
    if (type !== "pulumi:pulumi:Stack")
      requests.push({ type, name, version: request.getVersion(), inputs: { ...inputs }, source });
    return `urn:pulumi:stack::project::${type}::${name}`;
  };
  return {
    supportsFeature: answer(() => new proto.SupportsFeatureResponse().setHassupport(true)),
    registerResource: answer((request: proto.RegisterResourceRequest) =>
      new proto.RegisterResourceResponse()
        .setUrn(record(request, request.getObject()?.toJavaScript()))
        .setId(request.getCustom() ? `${request.getName()}-id` : "")
        .setObject(request.getObject()),
    ),
    readResource: answer((request: proto.ReadResourceRequest) =>
      new proto.ReadResourceResponse()
        .setUrn(record(request, request.getProperties()?.toJavaScript()))
        .setProperties(request.getProperties()),
    ),
    invoke: answer((request: proto.ResourceInvokeRequest) => {
      requests.push({
        type: request.getTok(),
        version: request.getVersion(),
        inputs: request.getArgs()?.toJavaScript() ?? {},
      });
      return new InvokeResponse().setReturn(request.getArgs());
    }),
    registerResourceOutputs: answer(() => new Empty()),
    signalAndWaitForShutdown: answer(() => new Empty()),
  };
}
