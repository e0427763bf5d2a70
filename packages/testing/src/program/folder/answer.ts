/** The engine's end of the channel. */
import type * as Grpc from "@grpc/grpc-js";
import { ResourceMonitorService } from "@pulumi/pulumi/proto/resource_grpc_pb";
import { answer, type Monitor } from "../../engine/monitor";
import type { Answer, Question } from "./channel";

const METHODS: Partial<Grpc.ServiceDefinition> = ResourceMonitorService;

export function answerQuestion(monitor: Monitor, question: Question, send: (answer: Answer) => void): void {
  const { id, method, request, site } = question;
  // The program's Pulumi may be newer than ours. The monitor refuses what it does not know.
  const definition = METHODS[method];
  answer(monitor, method, definition?.requestDeserialize(request), { site }, (error, response) => {
    if (!error) return send({ id, response: response ? definition?.responseSerialize(response) : undefined });
    const { message, details, code } = error;
    send({ id, refusal: { message, details, code } });
  });
}
