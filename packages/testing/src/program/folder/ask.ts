/** The program's end of the channel. */
import type * as Grpc from "@grpc/grpc-js";
import type * as Services from "@pulumi/pulumi/proto/resource_grpc_pb";
import type { Reply } from "../../engine/monitor";
import { replace } from "../replace";
import type { Answer, Question } from "./channel";

type Context = Pick<Question, "packages" | "site">;

/** Has the monitor's client use the channel. Any other copy of Pulumi in the program still speaks gRPC. */
export function askOverChannel(load: NodeJS.Require, contextOf: (method: string) => Context): void {
  const services = load("@pulumi/pulumi/proto/resource_grpc_pb") as typeof Services;
  const client = services.ResourceMonitorClient.prototype as unknown as Record<string, () => unknown>;
  const methods = Object.entries(services.ResourceMonitorService as Grpc.ServiceDefinition);
  const monitor = `:${process.env.PULUMI_NODEJS_MONITOR}`;
  const ask = openChannel();
  for (const [method, definition] of methods.filter(([, { responseStream }]) => !responseStream)) {
    replace(client, method, (overGrpc) => {
      return function (this: Grpc.Client, request: unknown, ...rest: unknown[]): unknown {
        // With the Automation API, a program can run another that has an engine of its own.
        if (!this.getChannel().getTarget().endsWith(monitor)) return Reflect.apply(overGrpc, this, [request, ...rest]);
        const reply = rest.at(-1) as Reply;
        return ask({ method, request: definition.requestSerialize(request), ...contextOf(method) }, (answer) => {
          if (answer.refusal) reply(Object.assign(new Error(), answer.refusal));
          else reply(null, definition.responseDeserialize(answer.response ?? Buffer.alloc(0)));
        });
      };
    });
  }
}

function openChannel(): (question: Omit<Question, "id">, hear: (answer: Answer) => void) => void {
  const { channel } = process;
  const send = process.send?.bind(process);
  // Under Pulumi a program has no channel, and some libraries act on finding one.
  delete process.send;
  const waiting = new Map<number, (answer: Answer) => void>();
  let count = 0;
  process.on("message", (answer: Answer) => {
    const hear = waiting.get(answer.id);
    if (waiting.delete(answer.id) && waiting.size === 0) channel?.unref();
    hear?.(answer);
  });
  // Only a request that is open keeps the process alive.
  channel?.unref();
  return (question, hear) => {
    if (waiting.set(++count, hear).size === 1) channel?.ref();
    send?.({ ...question, id: count });
  };
}
