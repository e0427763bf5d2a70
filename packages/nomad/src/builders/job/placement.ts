/** Where the scheduler puts allocations. */
import { Block, block, optional, required } from "../fields/blocks";
import type { Field } from "../fields/conversion";
import { flag, integer, label, list, printable, refined, suggested, text } from "../fields/values";

const COMPARISONS = ["=", "!=", ">", ">=", "<", "<=", "regexp", "version", "semver"] as const;
const SET_TESTS = ["set_contains", "set_contains_all", "set_contains_any"] as const;

/** A condition that a node must meet. */
export class Constraint extends Block {
  /** What to examine, such as `${attr.kernel.name}` or `${meta.rack}`. */
  attribute? = optional(text, "LTarget");
  /** How `attribute` is compared with `value`. Defaults to `=`. */
  operator? = optional(
    suggested(...COMPARISONS, ...SET_TESTS, "is_set", "is_not_set", "distinct_hosts", "distinct_property"),
    "Operand",
  );
  /** What `attribute` is compared with. With `distinctProperty`, how many allocations may share a value. */
  value? = optional(printable, "RTarget");
  /** Keeps allocations on separate nodes. Takes no other property beside it. */
  distinctHosts? = optional(flag);
  /** Keeps allocations on nodes that differ in this attribute. Takes only `value` beside it. */
  distinctProperty? = optional(label);
}

interface ConvertedConstraint {
  LTarget?: string;
  Operand?: string;
  RTarget?: string;
  DistinctHosts?: boolean;
  DistinctProperty?: string;
}

/** The operator is `=` unless another is given, which Nomad's parser spells out and its API does not assume. */
function comparing<T>(field: Field<T>): Field<T> {
  return refined(field, {
    change: (given: ConvertedConstraint) => ({ ...given, Operand: given.Operand || "=" }),
    undo: (sent: ConvertedConstraint) => (sent.Operand === "=" ? { ...sent, Operand: undefined } : sent),
  });
}

const constraint = refined(block(Constraint), {
  change({ DistinctHosts, DistinctProperty, LTarget, Operand, RTarget, ...extra }: ConvertedConstraint, at) {
    if (DistinctHosts !== undefined) {
      const more = DistinctProperty ?? LTarget ?? Operand ?? RTarget;
      if (more !== undefined) return at.refuse("sets more than distinctHosts. Use a second constraint.");
      return { Operand: "distinct_hosts", RTarget: String(DistinctHosts), ...extra };
    }
    if (DistinctProperty === undefined) return { LTarget, Operand, RTarget, ...extra };
    if (LTarget ?? Operand) return at.refuse("sets more than distinctProperty and value. Use a second constraint.");
    return { LTarget: DistinctProperty, Operand: "distinct_property", RTarget, ...extra };
  },
  undo(sent: ConvertedConstraint) {
    const { LTarget, Operand, RTarget, ...extra } = sent;
    if (Operand === "distinct_property" && LTarget) return { DistinctProperty: LTarget, RTarget, ...extra };
    const isShort = Operand === "distinct_hosts" && LTarget === undefined && /^(true|false)$/.test(RTarget ?? "");
    return isShort ? { DistinctHosts: RTarget === "true", ...extra } : sent;
  },
});

/** @internal */
export const constraints = list(comparing(constraint));

/** A preference for some nodes, which the scheduler may overrule. */
export class Affinity extends Block {
  /** What to examine, such as `${node.datacenter}`. */
  attribute = required(text, "LTarget");
  /** How `attribute` is compared with `value`. Defaults to `=`. */
  operator? = optional(suggested(...COMPARISONS, ...SET_TESTS), "Operand");
  /** What `attribute` is compared with. */
  value = required(printable, "RTarget");
  /** From -100 to 100, and not 0. A negative weight steers away from matching nodes. Defaults to 50. */
  weight? = optional(integer);
}

/** @internal */
export const affinities = list(comparing(block(Affinity)));

/** The share of allocations for one value of a spread's attribute. */
export class SpreadTarget extends Block {
  /** The attribute's value, which is the block's label in HCL. */
  value = required(printable);
  /** The share, from 0 to 100. */
  percent? = optional(integer);
}

/** A preference for distributing allocations over the values of an attribute. */
export class Spread extends Block {
  /** What to spread over, such as `${node.datacenter}`. */
  attribute = required(text);
  /** How much this spread counts beside other spreads and affinities, up to 100. Defaults to 50. */
  weight? = optional(integer);
  /** The shares. Without any, the spread is even. */
  targets? = optional(list(block(SpreadTarget)), "SpreadTarget");
}

/** @internal */
export const spreads = list(block(Spread));
