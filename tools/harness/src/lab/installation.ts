/** Where `.ci/install-openstack` puts things. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { TOOL_CACHE, WORKSPACE_ROOT } from "../paths";

const CACHE = path.resolve(TOOL_CACHE, "openstack");

/** Debian's default configuration files for the services. */
export const SERVICE_DEFAULTS = path.join(CACHE, "defaults");

/** Throws unless all that the lab needs is there. */
export function checkInstallation(services: string[]): void {
  installed("/usr/sbin/mariadbd", "MariaDB");
  for (const name of services) installed(`/usr/lib/python3/dist-packages/${name}`, `Debian's python3-${name}`);
  installed(SERVICE_DEFAULTS, "the services' default configuration");
  pluginProgram();
}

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
