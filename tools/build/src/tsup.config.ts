/** Builds the package in the working directory. Its dist folder is complete, and is what gets published. */
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "tsup";
import { addFolderModules } from "./folder-modules";
import { publishedManifest, readManifest, writeManifest } from "./manifest";
import { publishedReadme } from "./readme";
import { website } from "./workspace";

const manifest = readManifest(".");
const isProvider = "pulumi" in manifest;

export default defineConfig({
  // A provider package keeps a file for each resource: users import them by path, and load only those they use.
  entry: isProvider ? ["src/**/*.ts", "!src/**/*.d.ts"] : ["src/index.ts", "src/bin/*.ts"],
  bundle: !isProvider,
  minifyWhitespace: isProvider,
  format: "cjs",
  target: "node20",
  silent: true,
  esbuildOptions(options) {
    options.outbase = "src";
  },
  plugins: [{ name: "clean", buildStart: () => rmSync("dist", { recursive: true, force: true }) }],
  onSuccess() {
    // tsc checks the types too, and is far quicker than tsup's bundling of declarations.
    const tsc = ["tsc", "--declaration", "--emitDeclarationOnly", "--rootDir", "src", "--outDir", "dist"];
    execFileSync("npx", tsc, { stdio: "inherit" });
    if (isProvider) flattenGenerated();
    addPackageFiles();
    return Promise.resolve();
  },
});

/** Generated and written modules share the package's root, as `rootDirs` in its tsconfig.json says. */
function flattenGenerated(): void {
  cpSync("src/generated", "dist", { recursive: true, filter: (file) => !/(?<!\.d)\.ts$/.test(file) });
  cpSync("dist/generated", "dist", { recursive: true });
  rmSync("dist/generated", { recursive: true });
  addFolderModules("dist");
}

function addPackageFiles(): void {
  for (const file of ["LICENSE", "NOTICE"]) cpSync(`../../${file}`, `dist/${file}`);
  if (existsSync("CHANGELOG.md")) cpSync("CHANGELOG.md", "dist/CHANGELOG.md");
  const readme = existsSync("README.md") ? readFileSync("README.md", "utf8") : undefined;
  writeFileSync("dist/README.md", publishedReadme(manifest, website(), readme));
  writeManifest("dist", publishedManifest(manifest, website(), `packages/${path.basename(process.cwd())}`));
}
