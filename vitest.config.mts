import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // From one project's folder, or from the workspace's root.
    include: ["test/**/*.test.ts", "{packages,tools,examples}/*/test/**/*.test.ts"],
    // Tests that need more than Node, or take minutes, have scripts of their own.
    exclude: ["**/node_modules/**", "tools/e2e/test/!(offline)/**"],
    // Built packages are loaded by Node, as in users' programs.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    testTimeout: 60_000,
  },
});
