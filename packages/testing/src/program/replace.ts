export type Undo = () => void;

/** Does nothing to an export that is only a getter for another module's. */
export function replace<Holder extends object, Key extends keyof Holder>(
  holder: Holder,
  key: Key,
  wrap: (original: Holder[Key]) => unknown,
): Undo {
  const original = holder[key];
  Reflect.set(holder, key, wrap(original));
  return () => Reflect.set(holder, key, original);
}
