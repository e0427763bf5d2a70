/** The names by which search finds a page before it looks at any text. */
import type { Guide } from "./guides";
import type { PackagePage } from "./package-page";
import type { Span } from "./prose";

export interface Named {
  title: string;
  url: string;
  text: string;
  names: string[];
  /** Among equally good matches, the lowest comes first. */
  rank: number;
  /** The page has an Import section. */
  imports?: true;
}

const RANKS = [
  "resource",
  "provider",
  "config",
  "class",
  "function",
  "guide",
  "check",
  "constant",
  "type",
  "deprecated",
];

const plain = (spans: readonly Span[]): string => spans.map(({ text }) => text).join("");

export function namesOf(packages: readonly PackagePage[], guides: readonly Guide[]): Named[] {
  const ofPackages = packages.flatMap(({ plugin, groups, modules, checks }): Named[] => [
    ...groups
      .flatMap(({ pages }) => pages)
      .map(({ kind, name, member, token, terraform, url, description, deprecated }): Named => {
        const spellings = [member, name, `${plugin.name}.${name}`, `${plugin.name}.${member}`];
        const outputForms = kind === "function" ? spellings.map((each) => `${each}Output`) : [];
        // Terraform gives a resource and its lookup one name.
        const fromTerraform = terraform ? [terraform, ...(kind === "function" ? [`data.${terraform}`] : [])] : [];
        return {
          ...{ title: `${plugin.name}.${name}`, url, text: plain(description) },
          names: [...spellings, ...outputForms, ...fromTerraform, token],
          rank: RANKS.indexOf(deprecated ? "deprecated" : kind),
          ...(kind === "resource" && { imports: true }),
        };
      }),
    ...modules.flatMap(({ title, url, declarations }) =>
      declarations.map(({ name, kind, description }) => ({
        ...{ title: `${name} in ${plugin.name} ${title}`, url: `${url}#${name}`, text: plain(description) },
        names: [name],
        rank: RANKS.indexOf(kind),
      })),
    ),
    ...checks.map(({ rule, url, summary }) => ({
      ...{ title: rule, url, text: plain(summary) },
      names: [rule, rule.slice(plugin.name.length + 1)],
      rank: RANKS.indexOf("check"),
    })),
  ]);
  return [
    ...ofPackages,
    ...guides.map(({ title, url }) => ({ title, url, text: "", names: [title], rank: RANKS.indexOf("guide") })),
  ];
}
