/** What looks random, but depends only on its seed. */
import { createHash } from "node:crypto";

export const DIGITS = "0123456789";
export const HEX = `${DIGITS}abcdef`;
export const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export function bytes(seed: string, count: number): Buffer {
  return createHash("shake256", { outputLength: count }).update(seed).digest();
}

export function chars(seed: string, count: number, alphabet = HEX): string {
  return Array.from(bytes(seed, count), (byte) => alphabet[byte % alphabet.length]).join("");
}

export function below(seed: string, limit: number): number {
  return bytes(seed, 6).readUIntBE(0, 6) % limit;
}

export function uuid(seed: string): string {
  return chars(seed, 30).replace(/^(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-8$4-");
}
