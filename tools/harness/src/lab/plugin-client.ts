/** Asks the real plugin what the engine would. Neither question makes it call a cloud. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import * as grpc from "@grpc/grpc-js";
import { ResourceProviderClient } from "@pulumi/pulumi/proto/provider_grpc_pb";
import * as proto from "@pulumi/pulumi/proto/provider_pb";
import { type JavaScriptValue, Struct } from "google-protobuf/google/protobuf/struct_pb";
import type { Values } from "../engine/values";
import { type Credentials, environmentOf } from "./api";
import { installOpenStackPlugin } from "./plugin";

export interface PluginClient {
  /** The inputs with the plugin's defaults, and its reasons to refuse them. The resource's logical name is `logical`. */
  check(token: string, inputs: Values): Promise<{ inputs: Values; failures: string[] }>;
  /** What checked inputs do to a resource that has this state. */
  diff(token: string, state: Values, news: Values): Promise<"same" | "update" | "replace">;
  stop(): void;
}

const struct = (values: Values): Struct => Struct.fromJavaScript(values as Record<string, JavaScriptValue>);
const urnOf = (token: string): string => `urn:pulumi:dev::program::${token}::logical`;

export async function connectToPlugin(credentials: Credentials): Promise<PluginClient> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "keelson-plugin-"));
  const plugin = spawn("setpriv", ["--pdeathsig", "KILL", installOpenStackPlugin(home)], {
    env: { ...environmentOf(credentials), HOME: home, GOGC: "400" },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [port] = (await once(createInterface(plugin.stdout), "line")) as [string];
  const client = new ResourceProviderClient(`127.0.0.1:${port}`, grpc.credentials.createInsecure());
  const configure = promisify<proto.ConfigureRequest, proto.ConfigureResponse>(client.configure.bind(client));
  const check = promisify<proto.CheckRequest, proto.CheckResponse>(client.check.bind(client));
  const diff = promisify<proto.DiffRequest, proto.DiffResponse>(client.diff.bind(client));
  await configure(new proto.ConfigureRequest().setArgs(struct({})));

  return {
    async check(token, inputs) {
      const request = new proto.CheckRequest().setUrn(urnOf(token)).setNews(struct(inputs));
      const answer = await check(request.setRandomseed(new Uint8Array(32)));
      const failures = answer.getFailuresList().map((failure) => failure.getReason());
      return { inputs: answer.getInputs()?.toJavaScript() ?? {}, failures };
    },
    async diff(token, state, news) {
      const request = new proto.DiffRequest().setUrn(urnOf(token)).setId("id").setNews(struct(news));
      const answer = await diff(request.setOlds(struct(state)));
      if (answer.getReplacesList().length > 0) return "replace";
      return answer.getChanges() === proto.DiffResponse.DiffChanges.DIFF_SOME ? "update" : "same";
    },
    stop() {
      client.close();
      plugin.kill("SIGKILL");
      fs.rmSync(home, { recursive: true });
    },
  };
}
