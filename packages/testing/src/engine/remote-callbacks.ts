/** Calls a program's transforms in its own process. grpc-js's client would hang under a test's fake timers. */
import { type ClientHttp2Session, connect, type IncomingHttpHeaders } from "node:http2";
import { buffer } from "node:stream/consumers";
import { CallbackInvokeRequest, CallbackInvokeResponse } from "@pulumi/pulumi/proto/callback_pb";
import type { Callbacks } from "./transforms";

const HEADERS = {
  ":method": "POST",
  ":path": "/pulumirpc.Callbacks/Invoke",
  "content-type": "application/grpc",
  te: "trailers",
};

/** A gRPC message starts with a flag for compression and four bytes of length. */
const PREFIX = 5;

export function remoteCallbacks(): Callbacks & { close: () => void } {
  const sessions = new Map<string, ClientHttp2Session>();
  return {
    async ask(callback, question) {
      const target = callback.getTarget();
      // The requests of a session that fails get its error too.
      const session =
        sessions.get(target) ?? connect(`http://${target}`, { maxSessionMemory: 4096 }).on("error", () => undefined);
      sessions.set(target, session);

      const message = new CallbackInvokeRequest().setToken(callback.getToken()).setRequest(question).serializeBinary();
      const framed = Buffer.concat([Buffer.alloc(PREFIX), message]);
      framed.writeUInt32BE(message.length, 1);
      const status: IncomingHttpHeaders = {};
      const note = (headers: IncomingHttpHeaders): unknown => Object.assign(status, headers);
      const body = await buffer(session.request(HEADERS).on("response", note).on("trailers", note).end(framed));
      if (body.length === 0)
        throw new Error(decodeURIComponent(String(status["grpc-message"] ?? "A transform gave no answer.")));
      return CallbackInvokeResponse.deserializeBinary(new Uint8Array(body.subarray(PREFIX))).getResponse_asU8();
    },
    close: () => sessions.forEach((session) => session.destroy()),
  };
}
