import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { globSync } from "tinyglobby";
import { beforeAll, expect, test } from "vitest";
import { type Verdict, verdictsOn } from "./checks/verdicts";

const { stack } = createRequire(__filename)("@keelson/openstack/checks");
const errors = new Set(stack.filter(({ severity }) => severity === "error").map(({ rule }) => rule));
const files = globSync("packages/openstack/cases/*.ts", { cwd: WORKSPACE_ROOT, absolute: true, ignore: ["**/support.ts"] });
const modules = await Promise.all(files.map((file) => import(file)));
const names = modules.flatMap((module) => Object.keys(module.default)).filter((name) => errors.has(name.split(": ")[0])).filter(n => RegExp(process.env.OSC_ONLY ?? "").test(n));

const imports = `${files.map((file, index) => `import cases${index} from ${JSON.stringify(file)};`).join("\n")}
  const cases = { ${files.map((_, index) => `...cases${index}`)} }`;

test("all", async () => {
  const [mistakes, twins] = await Promise.all(
    [true, false].map((mistake) => verdictsOn(imports, names.map((name) => `() => cases[${JSON.stringify(name)}](${mistake})`))),
  );
  fs.writeFileSync(process.env.OSC_OUT, JSON.stringify(names.map((name, i) => ({ name, mistake: mistakes[i], twin: twins[i] })), null, 1));
}, 3000_000);
