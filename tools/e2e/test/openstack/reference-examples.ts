/** The reference site's OpenStack examples, joined into programs that each deploy many at once. */
import { randomBytes } from "node:crypto";
import { compileProgram, openStackModel, type Role } from "@keelson/harness";
import type { Entity } from "@keelson/model";
import { exampleOf } from "@keelson/reference";

/** What the lab lacks, and the resources and functions that need it. */
export const LACKING: Record<string, RegExp> = {
  Magnum: /^containerinfra\./,
  Trove: /^database\./,
  Manila: /^sharedfilesystem\./,
  Heat: /^orchestration\./,
  Mistral: /^workflow/,
  "Neutron's VPN service": /^vpnaas\./,
  "Neutron's firewall service": /^(firewall\.|getFw)/,
  "Neutron's BGP VPN service": /^bgpvpn/i,
  "Neutron's dynamic routing": /^networking\.Bgp/,
  "Neutron's tap service": /^Taas/,
  "Designate 2023.1": /ZoneShare/,
};

/** An example that uses one of these is deployed by an administrator, and any other by a plain member. */
const FOR_ADMINISTRATORS = new RegExp(
  [
    /identity\.(?!getAuthScope|ApplicationCredential)/,
    /compute\.(Flavor|Aggregate|getHypervisor|getLimits)/,
    /keymanager\.Order/,
    /blockstorage\.(Qos|VolumeType|VolumeAttach)/,
    /networking\.(Qos|Segment)/,
    /(loadbalancer\.|Lb)Flavor/,
  ]
    .map(({ source }) => `openstack\\.${source}`)
    .join("|"),
);

export interface Example {
  entity: Entity;
  /** Begins the logical name of each of its resources. */
  prefix: string;
  role: Role;
  program: string;
  secrets: string[];
}

const model = openStackModel();
const run = randomBytes(3).toString("hex");

export const entities = model.entities.filter(({ kind }) => kind === "resource" || kind === "function");

export const lackOf = ({ name }: Entity) => Object.keys(LACKING).find((service) => LACKING[service]!.test(name));

/** The program as printed, but for the names that must be unique in a stack or in the whole cloud. */
async function prepare(entity: Entity, index: number): Promise<Example> {
  const { program, settings } = await exampleOf(entity, model);
  const prefix = `${entity.name.replace(".", "-")}--`;
  return {
    entity,
    prefix,
    role: FOR_ADMINISTRATORS.test(program) ? "admin" : "member",
    program: program
      .replace(/new openstack\.[\w.]+\(\s*"/g, `$&${prefix}`)
      .replaceAll('example.com."', `e${index}-${run}.example.com."`)
      .replace('"auditor"', `"auditor-${run}"`),
    secrets: settings.map(({ key }) => key),
  };
}

export const examples = await Promise.all(entities.filter((entity) => !lackOf(entity)).map(prepare));

/** A function's result becomes an output of the stack, under the function's name. */
export function projectOf(batch: Example[]) {
  const blocks = batch.map(({ entity, program }) => {
    const last = [...program.matchAll(/^const (\w+) =/gm)].at(-1)![1];
    const result = entity.kind === "function" ? `found["${entity.name}"] = ${last};` : "";
    return `{\n${program.replace(/^import .*/gm, "")}${result}\n}`;
  });
  const source = `
    import * as openstack from "@keelson/openstack";
    import * as pulumi from "@pulumi/pulumi";
    export const found = {};
    ${blocks.join("\n")}`;
  const secrets = batch.flatMap(({ secrets }) => secrets).map((key) => [key, { value: `Secret-${run}`, secret: true }]);
  return { files: { ...compileProgram(source), "appliance.raw": "A disk" }, config: Object.fromEntries(secrets) };
}
