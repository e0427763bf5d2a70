/** The bytes in a size such as `10GiB` or `1.5 G`, as go-humanize reads it for the plugin. */
export function parseSize(written: string | undefined): number | undefined {
  const [, amount, prefix = "", binary] = /^([\d.,]+)\s*(?:([kmgtpe])(i)?)?b?\s*$/i.exec(written ?? "") ?? [];
  const bytes = Number(amount?.replaceAll(",", "")) * (binary ? 1024 : 1000) ** " kmgtpe".indexOf(prefix.toLowerCase());
  return Number.isNaN(bytes) ? undefined : Math.floor(bytes);
}

/** As go-humanize prints it, such as `1.5 GiB` or `10 GiB`. */
export function printSize(bytes: number): string {
  if (bytes < 10) return `${bytes} B`;
  const power = Math.floor(Math.log2(bytes) / 10);
  const amount = Math.round((bytes / 1024 ** power) * 10) / 10;
  return `${amount.toFixed(amount < 10 ? 1 : 0)} ${power > 0 ? `${"KMGTPE".charAt(power - 1)}i` : ""}B`;
}
