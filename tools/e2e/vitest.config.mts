import { defineConfig } from "vitest/config";

// nx forces colours, and the programs whose output the tests read would inherit that.
delete process.env.FORCE_COLOR;

const ON_THE_LAB = "test/openstack/**/*.test.ts";

export default defineConfig({
  test: {
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
    testTimeout: 600_000,
    hookTimeout: 900_000,
    projects: [
      {
        extends: true,
        test: { name: "e2e", include: ["test/**/*.test.ts"], exclude: [ON_THE_LAB, "**/node_modules"] },
      },
      {
        extends: true,
        test: {
          name: "lab",
          include: [ON_THE_LAB],
          globalSetup: "test/openstack/global-setup.ts",
          // These tests mostly wait, as the plugin does, so more files run at once than there are cores.
          maxWorkers: 4,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
