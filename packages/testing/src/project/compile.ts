/**
 * Bundles a program's own files, so that every run evaluates them afresh whatever a test runner has cached.
 * Packages stay outside the bundle, and are shared with the test.
 */
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire, isBuiltin, SourceMap, type SourceMapPayload } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { build, type BuildFailure, type Loader, type Plugin } from "esbuild";
import { compiledPrograms } from "../program/sites";
import { ProjectError } from "./files";
import type { Project } from "./project";

/** Returns a function that runs the program once, and gives its stack outputs. */
export async function compile(project: Project): Promise<() => Promise<unknown>> {
  const { entry, folder, isEsm, tsconfig } = project;
  const { outputFiles = [] } = await build({
    entryPoints: [entry],
    absWorkingDir: folder,
    outfile: "program.js",
    tsconfig,
    bundle: true,
    write: false,
    platform: "node",
    format: isEsm ? "esm" : "cjs",
    target: `node${process.versions.node}`,
    // What Node itself resolves by.
    conditions: [],
    mainFields: ["main"],
    ignoreAnnotations: true,
    treeShaking: false,
    sourcemap: "external",
    sourcesContent: false,
    logLevel: "silent",
    define: {
      "import.meta": "__keelsonMeta",
      __dirname: "__keelsonMeta.dirname",
      __filename: "__keelsonMeta.filename",
    },
    // CommonJS files of an ESM project load their packages through this.
    banner: isEsm
      ? { js: `const require = (await import("node:module")).createRequire(${JSON.stringify(entry)});` }
      : {},
    plugins: [leavePackagesOut(project), tellFilesTheirPlace],
  }).catch(refuse);

  const [map = "", code = ""] = [".map", ".js"].map((end) => outputFiles.find((file) => file.path.endsWith(end))?.text);
  const payload = JSON.parse(map) as SourceMapPayload;
  const sourceMap = new SourceMap({
    ...payload,
    sources: payload.sources.map((source) => path.resolve(folder, source)),
  });
  return async () => outputsOf(isEsm ? await importModule(code, sourceMap) : requireModule(code, sourceMap, entry));
}

/** A program may export its outputs, or a function that returns them. */
export function outputsOf(exported: unknown): unknown {
  const isDefaultAlone = Object.keys(exported ?? {}).join() === "default";
  const main = isDefaultAlone ? (exported as { default: unknown }).default : exported;
  return typeof main === "function" ? (main as () => unknown)() : main;
}

function requireModule(code: string, sourceMap: SourceMap, entry: string): unknown {
  const filename = `${entry}.compiled`;
  compiledPrograms.set(filename, sourceMap);
  const module = { exports: {} };
  const evaluate = compileFunction(code, ["module", "exports", "require"], { filename });
  evaluate.call(module.exports, module, module.exports, createRequire(entry));
  return module.exports;
}

async function importModule(code: string, sourceMap: SourceMap): Promise<unknown> {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), "keelson-")));
  const file = path.join(folder, "program.mjs");
  compiledPrograms.set(file, sourceMap);
  try {
    writeFileSync(file, code);
    return await import(pathToFileURL(file).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function leavePackagesOut({ root, isEsm }: Project): Plugin {
  return {
    name: "packages",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^./]/ }, async ({ path: name, kind, importer, resolveDir, pluginData }) => {
        if (kind === "entry-point" || pluginData === "resolving" || isBuiltin(name)) return undefined;
        const isImport = isEsm && kind !== "require-call";
        const options = { importer, resolveDir, pluginData: "resolving" };
        const found = await bundler.resolve(name, { ...options, kind: isImport ? "import-statement" : "require-call" });
        if (found.errors.length > 0) return undefined;
        // A path alias and a workspace package in TypeScript are the user's own code under a package's name.
        const isOwn = found.path.startsWith(root + path.sep) || /\.[cm]?tsx?$/.test(found.path);
        if (isOwn && !found.path.split(path.sep).includes("node_modules")) return { path: found.path };
        return { path: isImport ? pathToFileURL(found.path).href : found.path, external: true };
      });
    },
  };
}

/** In a bundle, `__dirname` and `import.meta` would otherwise be those of the bundle. */
const tellFilesTheirPlace: Plugin = {
  name: "places",
  setup(bundler) {
    bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, ({ path: filename }) => {
      const source = readFileSync(filename, "utf8");
      if (!/__dirname|__filename|import\.meta/.test(source)) return undefined;
      const meta = JSON.stringify({ filename, dirname: path.dirname(filename), url: pathToFileURL(filename).href });
      // On the first line, so that line numbers hold.
      const contents = `const __keelsonMeta = ${meta};${source.replace(/^#!/, "//")}`;
      return { contents, loader: filename.slice(-2) as Loader };
    });
  },
};

/** esbuild's own message would quote the source. */
function refuse(failure: BuildFailure): never {
  if (!Array.isArray(failure.errors)) throw failure;
  const problems = failure.errors.map(
    ({ location, text }) => `  ${location ? `${location.file}:${location.line}: ` : ""}${text}`,
  );
  throw new ProjectError(["The program does not compile:", ...problems].join("\n"));
}
