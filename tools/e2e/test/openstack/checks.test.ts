/** Deploys the mistake and the twin of every error rule. KEELSON_CASES chooses other cases by a pattern: "." is all. */
import { createRequire } from "node:module";
import { WORKSPACE_ROOT } from "@keelson/harness";
import { globSync } from "tinyglobby";
import { beforeAll, expect, test } from "vitest";
import { reasons } from "./checks/reasons";
import { type Verdict, verdictsOn } from "./checks/verdicts";

const { stack } = createRequire(__filename)("@keelson/openstack/checks");
const errorRules = new Set<string>(stack.filter(({ severity }) => severity === "error").map(({ rule }) => rule));

const files = globSync("packages/openstack/cases/*.ts", {
  cwd: WORKSPACE_ROOT,
  absolute: true,
  ignore: ["**/support.ts"],
});
const imports = `${files.map((file, index) => `import cases${index} from ${JSON.stringify(file)};`).join("")}
  const cases = { ${files.map((_, index) => `...cases${index}`)} }`;

const cases = (await Promise.all(files.map((file) => import(file)))).flatMap((module) => Object.keys(module.default));
const chosen = RegExp(process.env.KEELSON_CASES ?? "^[^:]+$");
const names = cases.filter((name) => errorRules.has(name.split(": ")[0]) && chosen.test(name));

let mistakes: Verdict[];
let twins: Verdict[];

beforeAll(async () => {
  const programs = (mistake) => names.map((name) => `() => cases[${JSON.stringify(name)}](${mistake})`);
  [mistakes, twins] = await Promise.all([
    verdictsOn(imports, programs(true), "30s"),
    verdictsOn(imports, programs(false)),
  ]);
}, 3_600_000);

test("every error rule has a first case, and the reason for which the cloud does not take it", () => {
  expect(Object.keys(reasons).sort()).toEqual([...errorRules].sort());
  expect(cases).toEqual(expect.arrayContaining([...errorRules]));
});

test.for([...names.entries()])("$1", ([index, name]) => {
  expect(twins[index]).toEqual({ outcome: "deploys", why: "" });
  expect(mistakes[index]!.outcome).not.toBe("deploys");
  if (name in reasons) expect(mistakes[index]!.why).toContain(reasons[name]);
});
