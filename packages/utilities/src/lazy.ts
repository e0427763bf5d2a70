/** Exports `names` from a module that is loaded on first use, so that a program pays only for what it uses. */
export function exportLazily(exports: object, names: readonly string[], load: () => Record<string, unknown>): void {
  let loaded: Record<string, unknown> | undefined;
  for (const name of names) {
    Object.defineProperty(exports, name, {
      enumerable: true,
      configurable: true,
      get: () => (loaded ??= load())[name],
    });
  }
}
