/** The pages of the modules that a package has besides its generated ones. */
import { existsSync } from "node:fs";
import path from "node:path";
import { type Declaration, readDeclarations } from "./declarations";
import { highlight } from "./highlight";

export interface ModulePage {
  title: string;
  url: string;
  summary: string;
  /** Highlighted, and so already escaped. */
  importLine: string;
  declarations: Declaration[];
}

const MODULES = [
  {
    name: "components",
    file: "components/index.ts",
    title: "Components",
    summary: "Networks, servers and load balancers that survive changes.",
  },
  { name: "jobspec", file: "jobspec.ts", title: "jobspec()", summary: "A typed job, in place of HCL." },
  { name: "acl", file: "acl.ts", title: "aclRules()", summary: "The typed rules of an ACL policy." },
];

export function modulePages(plugin: string, folder: string): ModulePage[] {
  const fileOf = ({ file }: { file: string }): string => path.join(folder, "src", file);
  const present = MODULES.filter((module) => existsSync(fileOf(module)));
  const declared = present.length > 0 ? readDeclarations(folder, present.map(fileOf)) : [];
  return present.map(({ name, title, summary }, place) => {
    const declarations = declared[place] ?? [];
    const values = declarations.filter(({ kind }) => kind !== "type").map((each) => each.name);
    const importLine = highlight(`import { ${values.join(", ")} } from "@keelson/${plugin}/${name}";`, "typescript");
    return { title, summary, url: `${plugin}/${name}.html`, importLine, declarations };
  });
}
