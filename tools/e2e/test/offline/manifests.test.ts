import path from "node:path";
import { WORKSPACE_ROOT } from "@keelson/model";
import { providerManifest, publicPackages, readManifest } from "@keelson/release";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

// npm reads these fields before anything is built, so they cannot be generated.
test("the root package.json has the outside dependencies and the commands of the packages that it holds", () => {
  const packages = publicPackages();
  const { dependencies = {}, peerDependencies, bin = {} } = readManifest(WORKSPACE_ROOT);
  const outside = packages
    .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
    .filter(([name]) => !name.startsWith("@keelson/"));
  const commands = packages.flatMap(({ id, manifest }) =>
    Object.entries(manifest.bin ?? {}).map(([name, file]) => [name, file.replace("dist/", `dist/${id}/`)]),
  );

  expect(dependencies).toEqual(Object.fromEntries(outside));
  expect(peerDependencies).toEqual(packages.find(({ id }) => id === "utilities")!.manifest.peerDependencies);
  expect(bin).toEqual(Object.fromEntries(commands));
});

test.for(publicPackages().filter(({ manifest }) => manifest.pulumi))(
  "$id has all of a new provider's template",
  ({ id, manifest }) => {
    const own = { version: manifest.version, description: manifest.description };
    const dependencies = { "@keelson/utilities": expect.any(String) };
    expect(manifest).toMatchObject({ ...providerManifest(WORKSPACE_ROOT, id, id), ...own, dependencies });
  },
);

// nx runs only the scripts that a project has, and says nothing of one that is missing.
test("every project is linted, and runs the tests that it has", () => {
  for (const folder of globSync("{packages,tools,examples}/*/package.json", {
    cwd: WORKSPACE_ROOT,
    absolute: true,
  }).map(path.dirname)) {
    const hasTests = globSync("test/**/*.test.ts", { cwd: folder }).length > 0;
    expect(Object.keys(readManifest(folder).scripts ?? {}), folder).toEqual(
      expect.arrayContaining(["lint", ...(hasTests ? ["test"] : [])]),
    );
  }
});
