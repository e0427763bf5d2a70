import { buildSync } from "esbuild";

/**
 * The files of a plain project that runs this TypeScript, which spares each run the compiler's start.
 * Relative imports start from `folder` and are bundled. Packages are the project's own.
 */
export function compileProgram(source: string, folder = process.cwd()): { "index.js": string } {
  const { outputFiles } = buildSync({
    stdin: { contents: source, resolveDir: folder, loader: "ts" },
    bundle: true,
    packages: "external",
    platform: "node",
    write: false,
  });
  return { "index.js": outputFiles.map(({ text }) => text).join("") };
}
