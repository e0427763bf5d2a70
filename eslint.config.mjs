import { readFileSync } from "node:fs";
import path from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { globSync } from "tinyglobby";
import typescript from "typescript-eslint";

const MAX_FOLDER_DEPTH = 6;

/** A project reaches another only by the name of a package that it declares, which is also how nx learns the graph. */
function boundariesOf(manifestFile) {
  const manifest = JSON.parse(readFileSync(path.join(import.meta.dirname, manifestFile), "utf8"));
  const { name, dependencies, devDependencies, peerDependencies } = manifest;
  const declared = [name, ...Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies })];
  const byName = [
    { regex: `^(?!(${declared.join("|")})(/|$))@keelson/`, message: `${manifestFile} does not declare it.` },
    { regex: "^@keelson/[^/]+/(src|test|dist)(/|$)", message: "Import the project's entry point." },
  ];
  return Array.from({ length: MAX_FOLDER_DEPTH }, (_, depth) => {
    const byPath = { regex: `^(\\.\\./){${depth + 1}}`, message: "Import another project by its package's name." };
    return {
      files: [`${path.posix.dirname(manifestFile)}/${"*/".repeat(depth)}*.{ts,cts,mts,js,cjs,mjs}`],
      rules: { "no-restricted-imports": ["error", { patterns: [...byName, byPath] }] },
    };
  });
}

export default defineConfig(
  globalIgnores(["**/dist/", "artifacts/", ".nx/", "packages/*/src/generated/"]),
  js.configs.recommended,
  typescript.configs.recommended,
  globSync("{packages,tools,examples}/*/package.json", { cwd: import.meta.dirname }).flatMap(boundariesOf),
  {
    // Plain JavaScript here is CommonJS fixtures and entry points, which run under Node.
    files: ["**/*.{js,cjs,mjs}"],
    rules: { "no-undef": "off", "@typescript-eslint/no-require-imports": "off" },
  },
  {
    files: ["{packages,tools}/*/src/**/*.ts"],
    ignores: ["tools/fixtures/**"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["**/test/**", "tools/fixtures/**"],
    rules: {
      "@typescript-eslint/no-explicit-any": "off",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
    },
  },
);
