/** What the lab makes of many small programs. */
import { randomBytes } from "node:crypto";
import { compileProgram, type Failure, LabDeployment } from "@keelson/harness";

export interface Verdict {
  outcome: "deploys" | "drifts" | "fails";
  /** The cloud's messages, or the steps that a refresh leads to, as in `update Port.dnsName`. */
  why: string;
}

const PATIENCE = process.env.KEELSON_PATIENCE ?? "30s";
const options = { continueOnError: true, flags: ["--parallel=10"], deadline: 1500 };

/** `programs` are expressions for functions, which may use what `imports` brings. All go in one stack. */
export async function verdictsOn(imports: string, programs: string[]): Promise<Verdict[]> {
  const run = randomBytes(3).toString("hex");
  const tags = programs.map((_, index) => `r${run}n${index}`);
  const failures: Failure[] = [];
  const failuresOf = (tag) => failures.filter(({ urn }) => urn?.includes(`::${tag}-`));
  const files = () => {
    const entries = tags.flatMap((tag, index) => (failuresOf(tag).length > 0 ? [] : `${tag}: ${programs[index]}`));
    return compileProgram(`import { declareAll } from "./batch"; ${imports}; declareAll({ ${entries} }, "${PATIENCE}");`, __dirname);
  };
  const stack = await LabDeployment.create({ files: { ...files(), "disk.img": "disk" }, role: "admin" });

  /** An input that the plugin refuses ends a whole run, so such programs are taken out until a preview gets through. */
  const preview = async (refresh: boolean) => {
    const result = await stack.preview({ ...options, refresh });
    if (result.failures.length === 0) return result;
    const known = tags.filter((tag) => failuresOf(tag).length > 0).length;
    failures.push(...result.failures);
    if (tags.filter((tag) => failuresOf(tag).length > 0).length === known) throw new Error(result.output);
    stack.write(files());
    return preview(refresh);
  };

  try {
    await preview(false);
    failures.push(...(await stack.up(options)).failures);
    if (process.env.OSC_DEBUG) require("fs").writeFileSync(`/tmp/osc-out-${run}.txt`, JSON.stringify(failures, null, 1));
    const { changes, output } = await preview(true);
    if (process.env.OSC_DEBUG) require("fs").writeFileSync(`/tmp/osc-out-${run}.txt`, JSON.stringify(failures, null, 1) + output);
    return tags.map((tag) => {
      const messages = failuresOf(tag).map(({ message }) => message);
      if (messages.length > 0) return { outcome: "fails", why: messages.join("\n") };
      const changed = changes.filter(({ name }) => name.startsWith(`${tag}-`));
      const why = changed.map(({ op, type, diff }) => `${op} ${type.split(":")[2]}.${Object.keys(diff)}`).join("\n");
      return { outcome: why ? "drifts" : "deploys", why };
    });
  } finally {
    stack.dispose();
  }
}
