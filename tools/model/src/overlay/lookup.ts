import { InputError } from "../support/errors";
import { behaviours, type EntityEntry, type Overlay, type PropertyEntry, type RuleEntries } from "./overlay";

/** A property of an entity, or with an empty path the entity itself. Written as `compute.Instance#networks.uuid`. */
export interface Target {
  entity: string;
  path: readonly string[];
}

export function printTarget({ entity, path }: Target): string {
  return path.length > 0 ? `${entity}#${path.join(".")}` : entity;
}

export function parseTarget(text: string): Target {
  const [entity = "", path] = text.split("#");
  return { entity, path: path?.split(".") ?? [] };
}

/** Finds what an overlay says about a property, following `like` and the common entries. */
export class Lookup {
  private readonly usedCommon = new Set<string>();

  constructor(
    private readonly overlay: Overlay,
    /** The names of the entities that are resources. */
    readonly resources: ReadonlySet<string>,
  ) {}

  /** The property's own entry wins over those that it is like, and those over a common entry. */
  property(target: Target): PropertyEntry {
    const chain = this.chain(target);
    const entries = chain.map((each) => this.own(each));
    if (!entries.some((entry) => entry?.description)) entries.push(this.common(chain));
    const alike = this.behavingAlike(chain);
    const layers = entries.map((entry = {}, index) =>
      Object.entries(entry).filter(([key]) => index < alike || !(key in behaviours)),
    );
    return Object.fromEntries(layers.reverse().flat());
  }

  /** The rules between the properties of an object: its own, or else the nearest that it is like. */
  rules(target: Target): RuleEntries {
    return this.chain(target).flatMap((each) => (this.own(each)?.rules ? [this.own(each)?.rules] : []))[0] ?? [];
  }

  own({ entity, path }: Target): (EntityEntry & PropertyEntry) | undefined {
    const entry = this.overlay.entities.get(entity);
    if (path.length === 0) return entry;
    const key = path.join(".");
    return entry?.properties && Object.hasOwn(entry.properties, key) ? entry.properties[key] : undefined;
  }

  unusedCommon(): string[] {
    return [...this.overlay.common.keys()].filter((key) => !this.usedCommon.has(key));
  }

  /** How many at the start of a chain behave alike: those joined by the `like` of one resource's property to another's. */
  private behavingAlike(chain: Target[]): number {
    const isResource = (target?: Target): boolean => target !== undefined && this.resources.has(target.entity);
    const hasPropertyLike = ({ entity, path }: Target): boolean =>
      path.some((_, depth) => this.own({ entity, path: path.slice(0, depth + 1) })?.like !== undefined);
    return 1 + chain.findIndex((each, at) => !(isResource(each) && isResource(chain[at + 1]) && hasPropertyLike(each)));
  }

  /** The target, what it is like, what that is like, and so on. */
  private chain(start: Target): Target[] {
    const chain: Target[] = [];
    for (let target: Target | undefined = start; target; target = this.likeness(target)) {
      if (chain.length === 50) throw new InputError(`${printTarget(start)}: "like" goes round in a circle`);
      chain.push(target);
    }
    return chain;
  }

  /** Follows the `like` of the property, or else of the nearest object around it. */
  private likeness({ entity, path }: Target): Target | undefined {
    for (let depth = path.length; depth >= 0; depth--) {
      const like = this.own({ entity, path: path.slice(0, depth) })?.like;
      if (like === undefined) continue;
      const other = parseTarget(like);
      return { entity: other.entity, path: [...other.path, ...path.slice(depth)] };
    }
    return undefined;
  }

  /** The common entry that matches the most of a path's end. */
  private common(chain: Target[]): PropertyEntry | undefined {
    const ends = chain.flatMap(({ path }) => path.map((_, start) => path.slice(start)));
    const key = ends
      .sort((a, b) => b.length - a.length)
      .map((end) => end.join("."))
      .find((end) => this.overlay.common.has(end));
    if (key === undefined) return undefined;
    this.usedCommon.add(key);
    return this.overlay.common.get(key);
  }
}
