/**
 * The name that `given` is a slip for: one that differs only in case or separators, in number, or by one typo.
 * The test is narrow on purpose, since a match stops a deployment.
 */
export function closestName(given: string, names: readonly string[]): string | undefined {
  const word = bare(given);
  const candidates = names.filter((name) => Math.abs(name.length - word.length) <= 4);
  return (
    candidates.find((name) => bare(name) === word) ??
    candidates.find((name) => isPlural(bare(name), word) || isPlural(word, bare(name))) ??
    candidates.find((name) => isTypo(word, bare(name)))
  );
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, "");
}

function isPlural(plural: string, singular: string): boolean {
  return [`${singular}s`, `${singular}es`, singular.replace(/y$/, "ies")].includes(plural);
}

/** One letter added, lost, changed or swapped with its neighbour. */
function isTypo(a: string, b: string): boolean {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [restA, restB] = [a.slice(start), b.slice(start)];
  // Digits tell real names apart, as in ipv4 and ipv6.
  if (/^\d/.test(restA) || /^\d/.test(restB)) return false;
  if (restA.length > 1 && restB === restA.charAt(1) + restA.charAt(0) + restA.slice(2)) return a.length >= 4;
  // Short words one letter apart are usually different words, as are port and sort, or count and mount.
  if (a.length === b.length) return restA.slice(1) === restB.slice(1) && a.length >= 6;
  return (restA.slice(1) === restB || restA === restB.slice(1)) && Math.max(a.length, b.length) >= 5;
}
