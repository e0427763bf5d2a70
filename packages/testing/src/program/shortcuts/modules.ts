import { Module } from "node:module";
import { replace } from "../replace";

/** Pulumi loads these at once, which takes most of its start, and uses them only to serialize a function. */
const RARELY_USED = /^(@npmcli\/arborist|(\.\.\/)+typescript-shim)$/;

/** Runs `loadPulumi`, and leaves those modules to load when they are first used. */
export function withRareModulesDeferred<Result>(loadPulumi: () => Result): Result {
  const undo = replace(Module.prototype, "require", (load) => {
    return function (this: Module, id: string): unknown {
      const loaded = (): object => load.call(this, id) as object;
      if (!RARELY_USED.test(id)) return loaded();
      let exports: object | undefined;
      // Compiled imports would otherwise copy every member.
      return new Proxy(
        {},
        { get: (_, key): unknown => key === "__esModule" || Reflect.get((exports ??= loaded()), key) },
      );
    };
  });
  try {
    return loadPulumi();
  } finally {
    undo();
  }
}
