/**
 * Pulumi reads a request's inputs one after another, once its dependencies have resolved, and waits for each Output on
 * the way. The objects here stand in for inputs, so that our code runs at the moment when Pulumi reads each value, and
 * decides what it gets. They are good for Pulumi's serializer alone.
 */
import * as pulumi from "@pulumi/pulumi";
import { unsupported } from "./assumptions";
import { settled } from "./outputs";

const ASSUMPTION = "inputs are serialized after the call returns, in order, and an Output through its promise()";

/** The last key of every request. Its value is always undefined, so it is never sent. */
const GATE = "(keelson)";

export interface Reader {
  read(key: string): unknown;
  /** Called when everything has been read. It stops the request by throwing, or by rejecting. */
  finish(): Promise<void> | undefined;
}

/** What Pulumi gets if it reads an input too early. It has no use for one then, except in a debug label. */
const TOO_EARLY = Object.defineProperty({}, GATE, {
  enumerable: true,
  get() {
    throw unsupported(ASSUMPTION);
  },
});

/** The props to give Pulumi in place of `props`. `open` must be called as soon as Pulumi's call has returned. */
export function lazyProps(props: object, reader: Reader): { props: pulumi.Inputs; open: () => void } {
  verification ??= verify();
  return gated(props, reader.read.bind(reader), () =>
    isVerified ? reader.finish() : verification?.then(() => reader.finish()),
  );
}

function gated(props: object, read: Reader["read"], finish: Reader["finish"]): ReturnType<typeof lazyProps> {
  const firstKeys = Object.keys(props);
  let isOpen = false;
  let hasPassed = false;
  const pass = (): Promise<void> | undefined => {
    // Pulumi reads the inputs again when the answer comes, to fill the outputs that it lacks.
    if (hasPassed) return undefined;
    hasPassed = true;
    try {
      return finish()?.catch(stop);
    } catch (error) {
      return stop(error);
    }
  };
  const handler: ProxyHandler<pulumi.Inputs> = {
    ownKeys: () => (isOpen ? [...Object.keys(props), GATE] : firstKeys),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
    get: (_, key) => (!isOpen ? TOO_EARLY : key === GATE ? pass() : typeof key === "string" ? read(key) : undefined),
  };
  return { props: new Proxy({}, handler), open: () => void (isOpen = true) };
}

/** Pulumi would put the gate's name at the start of the message. */
function stop(error: unknown): never {
  let { message } = error as Error;
  throw Object.defineProperty(error, "message", {
    configurable: true,
    get: () => message,
    set: (text: string) => void (text.includes(GATE) || (message = text)),
  });
}

/** Stands in for a list, whose length may still change, or for an object with the keys that it has now. */
export function lazyHolder(holder: object, read: (key: string | number) => unknown): object {
  if (!Array.isArray(holder)) {
    const keys = Object.fromEntries(Object.keys(holder).map((key) => [key, undefined]));
    return new Proxy(keys, { get: (_, key) => (Object.hasOwn(keys, key) ? read(key as string) : undefined) });
  }
  return new Proxy([], {
    get: (_, key) => (key === "length" ? holder.length : /^\d/.test(key.toString()) ? read(Number(key)) : undefined),
  });
}

/** Stands in for an Output, with its secrecy and dependencies. If its value is known, Pulumi gets what `read` returns. */
export function lazyOutput(
  output: pulumi.Output<unknown>,
  read: (value: unknown, isSecret: boolean) => unknown,
): pulumi.Output<unknown> {
  const promise = (): Promise<unknown> =>
    settled(output, false).then(({ value, isKnown, isSecret }) => (isKnown ? read(value, isSecret) : value));
  return new Proxy(output, { get: (_, key): unknown => (key === "promise" ? promise : Reflect.get(output, key)) });
}

let verification: Promise<void> | undefined;
let isVerified = false;

/** Serializes a sample. No request leaves before this has ended. */
async function verify(): Promise<void> {
  const order: unknown[] = [];
  const list = lazyHolder([0], () => lazyOutput(pulumi.output("given"), () => (order.push("read"), "replaced")));
  const sample = gated(
    { holder: 0 },
    () => lazyHolder({ list }, () => list),
    () => void order.push("finish"),
  );
  sample.open();
  const sent = await pulumi.runtime.serializeProperties("probe", sample.props);
  isVerified = JSON.stringify([sent, order]) === '[{"holder":{"list":["replaced"]}},["read","finish"]]';
  if (!isVerified) throw unsupported(ASSUMPTION);
}
