/** Kubernetes quantities, such as `500m`, `1.5Gi` and `1e3`. */

const QUANTITY = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+))(?:([KMGTPE])i|([numkMGTPE])|[eE]([+-]?\d+))?$/;
const DECIMAL_POWERS: Readonly<Record<string, number>> = { n: -9, u: -6, m: -3, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };

/** In thousandths, so that sums of CPU shares are exact. NaN for any other text, which then compares with nothing. */
export function thousandths(text = ""): number {
  const [, digits, binary, decimal = "", exponent] = QUANTITY.exec(text) ?? [];
  const power = DECIMAL_POWERS[decimal] ?? Number(exponent ?? 0);
  return Number(`${digits}e${power + 3}`) * (binary ? 1024 ** ("KMGTPE".indexOf(binary) + 1) : 1);
}
