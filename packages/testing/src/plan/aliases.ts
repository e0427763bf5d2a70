/** The URNs that a resource may have had, in the order in which the engine's step generator tries them. */
import { type Alias, STACK } from "../engine/records";
import { parseUrn } from "../engine/urn";

interface Named {
  readonly urn: string;
  readonly parent?: string;
  readonly options: { readonly aliases: readonly Alias[] };
}

/** `formerOf` gives the URN under which another resource was found, if that was an alias. */
export function formerUrns(
  { urn, parent = "", options }: Named,
  formerOf: (urn: string) => string | undefined,
): string[] {
  const own = parseUrn(urn);
  const under = (ancestor: string, { stack, project, type, name }: typeof own): string => {
    const { lineage } = parseUrn(ancestor);
    return `urn:pulumi:${stack}::${project}::${lineage && lineage !== STACK ? `${lineage}$` : ""}${type}::${name}`;
  };
  const aliases = options.aliases.map((alias) => {
    if (typeof alias === "string") return alias;
    const ancestor = alias.parent === null ? "" : alias.parent ? (formerOf(alias.parent) ?? alias.parent) : parent;
    return under(ancestor, { ...own, ...alias });
  });

  const formerParent = formerOf(parent);
  if (!formerParent) return aliases;
  // A child whose name starts with its parent's is taken to have been renamed with it.
  const prefix = parseUrn(parent).name;
  const inherited = [urn, ...aliases].map(parseUrn).map(({ type, name }) => {
    const former = name.startsWith(prefix) ? parseUrn(formerParent).name + name.slice(prefix.length) : name;
    return under(formerParent, { ...own, type, name: former });
  });
  return [...aliases, ...inherited];
}
