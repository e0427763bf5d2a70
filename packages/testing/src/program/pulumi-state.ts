/** The per-program state of @pulumi/pulumi, which its Automation API uses to run programs side by side. */
import * as state from "@pulumi/pulumi/runtime/state";

export interface Store {
  settings: { options: object; monitor?: object; rpcDone: Promise<unknown> };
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

type Storage = { run(store: Store, work: () => void): void };

export function withNewStore(work: (store: Store) => void): void {
  const { LocalStore, asyncLocalStorage } = state as unknown as State;
  const storage = asyncLocalStorage ?? (globalThis as unknown as Required<State>).asyncLocalStorage;
  const store = new LocalStore();
  storage.run(store, () => work(store));
}
