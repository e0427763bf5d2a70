interface Class {
  readonly name: string;
}

/**
 * The names of a class and its ancestors, oldest first, such as `/Resource/ComponentResource/Site/`. A folder runs in
 * another process with its own copy of each class, so there they can be compared only by name.
 */
export function classNames(Class: Class): string {
  const parent = Object.getPrototypeOf(Class) as Class;
  // Bundlers put an underscore before the name of a class that refers to itself.
  return `${"prototype" in parent ? classNames(parent) : "/"}${String(Class.name).replace(/^_/, "")}/`;
}
