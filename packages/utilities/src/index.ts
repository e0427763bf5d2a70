export type * from "./descriptor";
