/** Gets a job's JSON from a file, from standard input, or from the user's `nomad`. */
import { spawnSync } from "node:child_process";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ConversionError } from "./error";

/** Far above what a server takes. */
const LARGEST_MEGABYTES = 64;
const LARGEST = LARGEST_MEGABYTES * 2 ** 20;

const BYTE_ORDER_MARKS: Record<string, string | undefined> = { fffe: "utf-16le", feff: "utf-16be" };

/** `-` is standard input. Windows PowerShell saves a command's output as UTF-16. */
export async function readText(file: string): Promise<string> {
  const bytes = await buffer(limited(file === "-" ? process.stdin : createReadStream(file)));
  try {
    return new TextDecoder(BYTE_ORDER_MARKS[bytes.toString("hex", 0, 2)], { fatal: true }).decode(bytes);
  } catch {
    throw new ConversionError("This is not text in UTF-8 or UTF-16. Save it as UTF-8.");
  }
}

async function* limited(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LARGEST) throw new ConversionError(`This is larger than ${LARGEST_MEGABYTES} MB.`);
    yield chunk;
  }
}

/** With `-output`, Nomad only parses the job, and contacts no server. */
export function parseWithNomad(file: string, hcl: string, flags: readonly string[]): string {
  // Nomad before 1.10 copies these from the environment into the job.
  const env = { ...process.env, VAULT_TOKEN: undefined, CONSUL_HTTP_TOKEN: undefined };
  const options = { input: hcl, env, encoding: "utf8", maxBuffer: LARGEST } as const;
  const { error, status, stdout, stderr } = spawnSync("nomad", ["job", "run", "-output", ...flags, "-"], options);
  if (error && "code" in error && error.code === "ENOENT") {
    throw new ConversionError(
      "This is not JSON, and reading it as HCL takes the nomad command, which is not on the PATH. " +
        "Install Nomad, or give the output of: nomad job run -output FILE",
    );
  }
  if (status === 0) return stdout;
  const reason = stderr ? stderr.replace(/^stdin(?=:)|(?<=from )-(?=:)/gm, () => file) : String(error);
  throw new ConversionError(`Nomad could not read this as a job in HCL.\n${reason}`);
}
