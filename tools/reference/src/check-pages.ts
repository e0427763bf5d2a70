/** A page for each rule that a package checks. */
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { InputError } from "@keelson/model";
import { type CheckInfo, type Checks, descriptorOf } from "@keelson/utilities";
import { readCases } from "./cases";
import { highlight } from "./highlight";
import { type Linker, type Span, spansOf } from "./prose";

export interface CheckPage extends Pick<CheckInfo, "rule" | "severity" | "source"> {
  url: string;
  /** It judges a change, and so needs the deployed state. */
  isOfChange: boolean;
  summary: Span[];
  fix: Span[];
  resources: Span[];
  /** The code is highlighted, and so already escaped. */
  examples: { title?: string; program: string; helpers: string }[];
}

export async function checkPages(folder: string, link: Linker): Promise<CheckPage[]> {
  if (!existsSync(path.join(folder, "src/checks"))) return [];
  const { stack, changes } = createRequire(__filename)(path.join(folder, "dist/checks/index.js")) as Checks;
  const [checks, cases] = [[...stack, ...changes], await readCases(folder)];
  return [...new Set(checks.map(({ rule }) => rule))].sort().map((rule) => {
    const own = checks.filter((check) => check.rule === rule);
    const { severity, summary, fix, source } = own[0] as CheckInfo;
    const examples = cases.filter((each) => each.rule === rule);
    if (examples.length === 0) throw new InputError(`${folder}/cases: ${rule} has no case`);
    const names = new Set(own.map(({ of }) => `\`${descriptorOf(of)?.name}\``));
    return {
      ...{ rule, severity, source },
      url: `${rule.replace("/", "/checks/")}.html`,
      isOfChange: changes.some((check) => check.rule === rule),
      summary: spansOf(summary, link),
      fix: spansOf(fix, link),
      resources: spansOf([...names].join(", "), link),
      examples: examples.map(({ title, program, helpers }) => ({
        title,
        program: highlight(program, "typescript"),
        helpers: highlight(helpers, "typescript"),
      })),
    };
  });
}
