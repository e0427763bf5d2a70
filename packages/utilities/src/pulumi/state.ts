/** What Pulumi keeps for the running program. */
import * as pulumi from "@pulumi/pulumi";
import { assumption } from "./assumptions";

const runtime = pulumi.runtime as unknown as { isConfigSecret(fullKey: string): boolean; getCallbacks(): unknown };

const verifyConfig = assumption("the runtime has isConfigSecret()", () => "isConfigSecret" in runtime);

export function isConfigSecret(fullKey: string): boolean {
  verifyConfig();
  return runtime.isConfigSecret(fullKey);
}

interface Store {
  callbacks?: unknown;
}

function getStore(): Store {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a failure to load must name Pulumi's version
  return (require("@pulumi/pulumi/runtime/state") as { getStore(): Store }).getStore();
}

const verifyCallbacks = assumption("the server for transforms is kept in the store's callbacks", () => {
  const store = getStore();
  const { callbacks } = store;
  const marker = (store.callbacks = {});
  try {
    return runtime.getCallbacks() === marker;
  } finally {
    store.callbacks = callbacks;
  }
});

/**
 * Whether the program may have given the engine a transform. Pulumi keeps no record of which resources one applies to,
 * only a server that it starts for the first transform or hook.
 */
export function mayHaveTransforms(): boolean {
  verifyCallbacks();
  return getStore().callbacks !== undefined;
}
