import { expect, test } from "vitest";
import { packagePage } from "../src/package-page";
import { modelOf, text } from "./fixture";

const { groups } = await packagePage(
  modelOf({
    User: { spec: {} },
    Grant: {
      spec: {
        properties: {
          kind: text,
          limits: { ...text, type: { list: { object: "GrantLimit" } } },
          state: { type: "string", output: "optional" },
          user: { ...text, input: "required", replaces: true },
        },
        types: { GrantLimit: { used: { type: "integer", output: "required" }, name: text } },
      },
      rules: [{ conflicts: ["kind", "limits"] }],
      properties: { kind: { values: ["User"] }, user: { idOf: ["User"] } },
    },
  }),
  "nowhere",
);
const page = groups[0]!.pages[1]!;
const [user, kind, limits] = page.inputs.rows;
const plain = (spans: { text: string }[] = []) => spans.map((span) => span.text).join("");

test("lists required inputs first, and each property once", () => {
  expect(page.inputs.rows.map(({ name }) => name)).toEqual(["user", "kind", "limits"]);
  expect(page.outputs.rows).toMatchObject([{ name: "state", mayBeAbsent: true, isOutputOnly: false }]);
});

test("states rules and behaviour", () => {
  expect(page.inputs.rules.map(plain)).toEqual(["Set at most one of kind and limits."]);
  expect(plain(user?.facts)).toBe("Takes User.id. A change replaces the resource.");
});

test("links the source of an id, but not an allowed value of the same name", () => {
  expect(user?.facts).toContainEqual({ text: "User.id", isCode: true, url: "cloud/user.html" });
  expect(kind?.facts).toContainEqual({ text: "User", isCode: true, url: undefined });
});

test("gives a nested type a section, which marks what cannot be set", () => {
  expect(limits).toMatchObject({ type: "object[]", typeAnchor: "type-limits" });
  expect(page.nested).toMatchObject([
    {
      anchor: "type-limits",
      typeName: "GrantLimit",
      rows: [
        { name: "name", isOutputOnly: false },
        { name: "used", isOutputOnly: true },
      ],
    },
  ]);
});

test("shows nothing inside a computed output as an input", async () => {
  const spec = {
    properties: { nodes: { type: { object: "PoolNode" }, output: "required" } },
    types: { PoolNode: { size: { ...text, input: "required", replaces: true } } },
  } as const;
  const { groups } = await packagePage(modelOf({ Pool: { spec } }), "nowhere");
  expect(groups[0]?.pages[0]?.nested[0]?.rows).toMatchObject([{ name: "size", isRequired: false, facts: [] }]);
});
