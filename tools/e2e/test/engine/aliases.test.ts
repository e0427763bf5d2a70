import { expect, test } from "vitest";
import { declaring, deployment, descriptorFor, descriptors, sampleArgs } from "./support";

const renames = descriptors.flatMap((to) => (to.aliases ?? []).map((token) => ({ from: descriptorFor(token), to })));

const programWith = (side: "from" | "to") =>
  declaring(renames.map((rename) => ({ descriptor: rename[side], name: rename.to.name, args: sampleArgs(rename.to) })));

test("a renamed type moves by its alias and is not replaced", async () => {
  expect(renames.map(({ to }) => to.name)).toContain("loadbalancer.LoadBalancer");
  const stack = await deployment({ files: programWith("from") });
  const first = await stack.up();
  const ids = renames.map(({ from }) => stack.state().find(({ type }) => type === from.token)!.id);
  for (const { from } of renames) expect(first.output).toContain(`${from.name} is deprecated`);

  stack.write(programWith("to"));
  expect((await stack.up()).changes).toEqual([]);
  expect(ids.map((id) => stack.state().find((resource) => resource.id === id)?.type)).toEqual(
    renames.map(({ to }) => to.token),
  );

  // The old types have no alias, so going back shows what would have happened without one.
  stack.write(programWith("from"));
  const { changes } = await stack.preview();
  expect(changes.filter(({ op }) => op === "delete")).toHaveLength(renames.length);
});
