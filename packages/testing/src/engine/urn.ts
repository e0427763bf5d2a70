export interface Urn {
  readonly stack: string;
  readonly project: string;
  /** The type, after those of its ancestors. */
  readonly lineage: string;
  readonly type: string;
  readonly name: string;
}

export function parseUrn(urn: string): Urn {
  const [, stack = "", project = "", lineage = "", name = ""] =
    /^urn:pulumi:(.*?)::(.*?)::(.*?)::(.*)$/s.exec(urn) ?? [];
  return { stack, project, lineage, type: lineage.slice(lineage.lastIndexOf("$") + 1), name };
}
