/** `true` only if the types are the same. A type that failed to resolve is `any`, which an assignment would let pass. */
export type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
