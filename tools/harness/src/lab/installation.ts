/** Where `.ci/install-openstack` puts things. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { TOOL_CACHE, WORKSPACE_ROOT } from "../paths";

const CACHE = path.resolve(TOOL_CACHE, "openstack");

/** Debian's default configuration files. The script unpacks them once the services are installed. */
export const serviceDefaults = (): string => installed(path.join(CACHE, "defaults"), "Debian 12's OpenStack packages");

export function pluginProgram(): string {
  const hash = createHash("sha256");
  for (const name of ["go.mod", "main.go"])
    hash.update(fs.readFileSync(path.join(WORKSPACE_ROOT, "tools/harness/openstack-plugin", name)));
  return installed(path.join(CACHE, `plugin-${hash.digest("hex").slice(0, 16)}`), "a build of the OpenStack plugin");
}

function installed(file: string, what: string): string {
  if (fs.existsSync(file)) return file;
  throw new Error(`The lab needs ${what}. Run .ci/install-openstack on Debian 12 (needs root and Go).`);
}
