import { createRequire } from "node:module";
import { compileProgram, WORKSPACE_ROOT } from "@keelson/harness";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { labDeployment } from "./support";

const { changes, stack: checks } = createRequire(__filename)("@keelson/openstack/checks");
const errors = new Set([...changes, ...checks].filter(({ severity }) => severity === "error").map(({ rule }) => rule));
const files = globSync("packages/openstack/cases/changes/*.ts", { cwd: WORKSPACE_ROOT, absolute: true });
const modules = await Promise.all(files.map((file) => import(file)));
const names = modules
  .flatMap((module) => Object.keys(module.default))
  .filter((name) => errors.has(name.split(": ")[0]));

/** What the cloud or the plugin answers. */
const REFUSALS = {
  "openstack/volume-shrinks": /must be greater than current size/,
  "openstack/attached-volume-grows": /resizing online is disabled/,
  "openstack/gateway-moves-into-pool": /GatewayConflictWithAllocationPools/,
  "openstack/gateway-in-use": /GatewayIpInUse/,
  "openstack/port-security-off-with-groups": /PortSecurityPortHasSecurityGroup/,
  "openstack/port-in-use: new user data": /still in use/,
  "openstack/duplicate-rule: a new description": /SecurityGroupRuleExists/,
  "openstack/subnet-overlap: a wider range": /overlaps with another subnet/,
  // The plugin asks again until its time is up.
  "openstack/subnet-in-use": /delet.*(deadline|timeout)/is,
  "openstack/group-in-use": /delet.*(deadline|timeout)/is,
  "openstack/interface-in-use": /delet.*(deadline|timeout)/is,
};

const programOf = (names, after, mistake) =>
  compileProgram(
    `import { runtime } from "@pulumi/pulumi";
     import { declareAll } from "./checks/batch";
     ${files.map((file, index) => `import cases${index} from ${JSON.stringify(file)};`).join("\n")}
     const cases = { ${files.map((_, index) => `...cases${index}`)} };
     const patience = { customTimeouts: { delete: "${mistake ? "20s" : "5m"}" } };
     runtime.registerStackTransformation(({ props, opts }) => ({ props, opts: { ...opts, ...patience } }));
     const programs = ${JSON.stringify(names)}.map((name, index) => ["c" + index, () => cases[name](${after}, ${mistake})]);
     declareAll(Object.fromEntries(programs), "5m");`,
    __dirname,
  );

async function changed(names, mistake) {
  const stack = await labDeployment({ files: programOf(names, false, mistake) });
  await stack.up();
  stack.write(programOf(names, true, mistake));
  return stack;
}

// With --continue-on-error, the engine hangs after it fails to delete a resource first. Those get a stack each.
const alone = ["openstack/subnet-in-use", "openstack/group-in-use"];
const together = names.filter((name) => !alone.includes(name));

test("the lab refuses each change that is an error, and takes its twin", async () => {
  const twins = async () => void (await (await changed(names, false)).up());
  const mistakes = async () => {
    const { failures } = await (await changed(together, true)).up({ continueOnError: true });
    for (const [index, name] of together.entries())
      expect(failures.find(({ urn }) => urn?.includes(`::c${index}-`))?.message, name).toMatch(REFUSALS[name]);
  };
  const single = async (name) => expect((await changed([name], true)).up()).rejects.toThrow(REFUSALS[name]);
  await Promise.all([twins(), mistakes(), ...alone.map(single)]);
});
