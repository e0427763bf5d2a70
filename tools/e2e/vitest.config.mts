import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    testTimeout: 600_000,
    hookTimeout: 900_000,
  },
});
