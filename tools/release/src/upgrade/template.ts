/** The written files of a new provider package. A test holds the existing packages to the same template. */
import path from "node:path";
import { readManifest, UNRELEASED } from "../packages";

export const TSCONFIG = '{ "extends": "../../tsconfig.base.json" }\n';

/** `name` is the plugin's, such as `upcloud`, and `title` is as prose has it, such as `UpCloud`. */
export function providerManifest(root: string, name: string, title: string): object {
  const runtime = readManifest(path.join(root, "packages/utilities"));
  return {
    name: `@keelson/${name}`,
    version: UNRELEASED,
    description: `A TypeScript SDK for Pulumi programs on ${title}`,
    keywords: ["pulumi", name],
    license: "Apache-2.0",
    engines: runtime.engines,
    main: "dist/index.js",
    types: "dist/index.d.ts",
    exports: {
      ".": "./dist/index.js",
      "./package.json": "./package.json",
      "./*.js": "./dist/*.js",
      "./*": "./dist/*.js",
    },
    publishConfig: { directory: "dist" },
    scripts: {
      build: "tsx ../../tools/release/src/cli/build.ts",
      generate: `tsx ../../tools/codegen/src/cli.ts ${name}`,
      lint: "eslint . --no-error-on-unmatched-pattern",
      typecheck: "tsc --noEmit",
    },
    dependencies: { [runtime.name]: `^${runtime.version}` },
    peerDependencies: runtime.peerDependencies,
  };
}
