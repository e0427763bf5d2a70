/** What a package costs before its first resource: importing it, checking a program's types, and disk space. */
import { cpSync, statSync, symlinkSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { execaNode } from "execa";
import { globSync } from "tinyglobby";
import { launch, WORKSPACE_ROOT } from "@keelson/harness";
import { compare, inTemporaryFolder, NODE_OPTIONS, PROGRAMS, SCOPES, usageOf } from "./measure";
import type { Row, Sample, Side } from "./measure";

const MODULES = path.join(WORKSPACE_ROOT, "node_modules");

export async function importRows(runs: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const name of ["openstack.compute.Instance", "rancher2.ClusterV2"]) {
    const sample = async (side: Side): Promise<Sample> => {
      const env = { BENCH_SCOPE: SCOPES[side], BENCH_MEMBER: name };
      return { "Time (ms)": Number((await execaNode(path.join(PROGRAMS, "import.js"), { env })).stdout) };
    };
    rows.push({ name, ...(await compare(runs, sample)) });
  }
  return rows;
}

export async function typeCheckRows(runs: number): Promise<Row[]> {
  const withTsc = (side: Side): Promise<Sample> =>
    inTemporaryFolder((folder) => {
      const project = path.join(folder, "tsconfig.json");
      const paths = { "sdk/*": [path.join(MODULES, SCOPES[side], "*")] };
      const compilerOptions = { strict: true, skipLibCheck: true, noEmit: true, module: "nodenext", paths };
      writeFileSync(project, JSON.stringify({ compilerOptions, files: [path.join(PROGRAMS, "typed.ts")] }));
      const tsc = path.join(MODULES, "typescript/bin/tsc");
      return usageOf((env) => execaNode(tsc, ["--project", project], { nodeOptions: NODE_OPTIONS, env }));
    });
  // As on a preview: ts-node checks the program, which then runs.
  const withLauncher = (side: Side): Promise<Sample> =>
    inTemporaryFolder((cwd) => {
      mkdirSync(path.join(cwd, "node_modules"));
      const links = { sdk: SCOPES[side], "@pulumi": "@pulumi", "@types": "@types", typescript: "typescript" };
      for (const [name, target] of Object.entries(links)) {
        symlinkSync(path.join(MODULES, target), path.join(cwd, "node_modules", name), "junction");
      }
      cpSync(path.join(PROGRAMS, "typed.ts"), path.join(cwd, "index.ts"));
      writeFileSync(path.join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions: { strict: true } }));
      return usageOf(async (env) => {
        const { exitCode, output } = await launch({ cwd, typescript: true, nodeOptions: NODE_OPTIONS, env });
        if (exitCode !== 0) throw new Error(output);
      });
    });
  return [
    { name: "tsc", ...(await compare(runs, withTsc)) },
    { name: "Pulumi's launcher", ...(await compare(runs, withLauncher)) },
  ];
}

export function sizeRows(): Row[] {
  const sizeOf = (...folders: string[]): Sample => {
    const files = folders.flatMap((cwd) => globSync("**", { cwd, absolute: true, ignore: ["node_modules"] }));
    return { "Size (kB)": files.reduce((total, file) => total + statSync(file).size, 0) / 1000 };
  };
  const built = (name: string): string => path.join(WORKSPACE_ROOT, "packages", name, "dist");
  return ["openstack", "rancher2"].map((name) => ({
    name,
    official: sizeOf(path.join(MODULES, SCOPES.official, name)),
    keelson: sizeOf(built(name), built("utilities")),
  }));
}
