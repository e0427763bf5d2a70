/** The per-program state of @pulumi/pulumi, which its Automation API uses to run programs side by side. */
import * as state from "@pulumi/pulumi/runtime/state";

export interface Store {
  settings: { options: object; monitor?: object; rpcDone: Promise<unknown> };
  supportsSecrets: boolean;
  leakCandidates: Set<unknown>;
  logErrorCount: number;
  callbacks?: { shutdown(): void };
}

/** Left out of Pulumi's declarations. */
interface State {
  LocalStore: new () => Store;
  /** Later versions keep this on the global object. */
  asyncLocalStorage?: Storage;
}

type Storage = { run<Result>(store: Store, work: () => Result): Result };

export function newStore(): Store {
  return new (state as unknown as State).LocalStore();
}

export function withStore<Result>(store: Store, work: () => Result): Result {
  const storage =
    (state as unknown as State).asyncLocalStorage ?? (globalThis as unknown as Required<State>).asyncLocalStorage;
  return storage.run(store, work);
}
