/** Where a value sits in a call's arguments. A linked list, so that nothing is copied or printed unless it is wrong. */
export interface Place {
  readonly parent?: Place;
  /** The object or list that holds the value. */
  readonly holder: object;
  readonly key: string | number;
  readonly depth: number;
  /** The holder came out of a secret Output, whose keys are secret too. */
  readonly secret: boolean;
  /** The key is the user's data, and not a name from the schema. */
  readonly data: boolean;
}

export function printPlace({ parent, key, secret, data }: Place): string {
  const before = parent ? printPlace(parent) : "";
  if (typeof key === "number") return `${before}[${key}]`;
  if (data) return `${before}[${secret ? "secret" : JSON.stringify(key)}]`;
  return before ? `${before}.${key}` : key;
}

export function isInside(place: Place | undefined, holder: object): boolean {
  for (let each = place; each; each = each.parent) if (each.holder === holder) return true;
  return false;
}

export function keysOf(place: Place | undefined): (string | number)[] {
  return place ? [...keysOf(place.parent), place.key] : [];
}
