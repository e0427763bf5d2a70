import type { Manifest } from "../packages";

/** A package's own README, if it has one, and then the facts that its manifest holds, which so cannot go stale. */
export function publishedReadme(manifest: Manifest, website: string, written?: string): string {
  const { name, description, pulumi, peerDependencies = {} } = manifest;
  const peers = Object.entries(peerDependencies).map(([peer, range]) => `- Needs \`${peer}\` ${range}.`);
  return [
    written?.trimEnd() ?? `# ${name}\n\n${description}.`,
    "",
    "## This release",
    "",
    ...(pulumi ? [`- Drives version ${pulumi.version} of the official \`${pulumi.name}\` plugin.`] : []),
    ...peers,
    `- Part of [Keelson](${website}#readme), whose README has the install commands and lists the guides.`,
    ...(pulumi ? [`- To replace the official SDK, see [Switching](${website}/blob/main/docs/switching.md).`] : []),
    "",
  ].join("\n");
}
