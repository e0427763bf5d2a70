import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["**/dist/", "artifacts/", ".nx/", "packages/*/src/generated/"]),
  js.configs.recommended,
  typescript.configs.recommended,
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
  { files: ["**/test/**", "tools/fixtures/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
);
