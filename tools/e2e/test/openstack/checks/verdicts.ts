/** What the lab makes of many small programs. */
import { randomBytes } from "node:crypto";
import { compileProgram, type Failure, LabDeployment } from "@keelson/harness";

export interface Verdict {
  outcome: "deploys" | "drifts" | "fails";
  /** The cloud's messages, or the steps that a refresh leads to, as in `update Port.dnsName`. */
  why: string;
}

const options = { continueOnError: true, flags: ["--parallel=16"], deadline: 3000 };

/** The plugin's refusal of an input, unlike the cloud's, ends the whole run. */
const endsRun = ({ urn, message }: Failure) => urn && message.includes("has a problem");

/**
 * `programs` are expressions for functions, which may use what `imports` brings. All go in one stack.
 * `patience` is how long the plugin may retry when Octavia refuses a duplicate.
 */
export async function verdictsOn(imports: string, programs: string[], patience?: string): Promise<Verdict[]> {
  const run = randomBytes(3).toString("hex");
  const tags = programs.map((_, index) => `r${run}n${index}`);
  const failures: Failure[] = [];
  const failuresOf = (tag) => failures.filter(({ urn }) => urn?.includes(`::${tag}-`));
  const stack = await LabDeployment.create({ files: { "disk.img": "disk" }, role: "admin" });
  try {
    let latest: Failure[];
    do {
      const rest = tags.flatMap((tag, index) => (failuresOf(tag).some(endsRun) ? [] : `${tag}: ${programs[index]}`));
      const source = `import { declareAll } from "./batch"; ${imports}; declareAll({ ${rest} }, ${JSON.stringify(patience)});`;
      stack.write(compileProgram(source, __dirname));
      latest = (await stack.up(options)).failures;
      failures.push(...latest);
    } while (latest.some(endsRun));

    const { changes } = await stack.preview({ ...options, refresh: true, continueOnError: false });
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
