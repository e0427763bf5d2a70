import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { pulumiField } from "../../src/generate";
import { writeFolder } from "../../src/files";
import { importSchema } from "../../src/import/importer";
import { specFiles } from "../../src/spec";

export const BED = "garden:soil/bed:Bed";
export const ROW = "garden:soil/BedRow:BedRow";

/** A small schema with one of each construct. Tests change their own copy. */
export function gardenSchema(): any {
  const inputs = {
    width: { type: "integer", willReplaceOnChanges: true, description: "Upstream prose." },
    gateCode: { type: "string", secret: true },
    rows: { type: "array", items: { $ref: `#/types/${ROW}` } },
    labels: { type: "object", additionalProperties: { type: "string" }, deprecationMessage: "Upstream advice." },
  };
  const settings = { organic: { type: "boolean", default: true, defaultInfo: { environment: ["GARDEN_ORGANIC"] } } };
  const outputs = { ...inputs, area: { type: "number" } };
  return JSON.parse(
    JSON.stringify({
      name: "garden",
      pluginDownloadURL: "https://example.com/plugins",
      config: { variables: settings },
      provider: { inputProperties: settings, properties: settings },
      resources: {
        [BED]: {
          inputProperties: inputs,
          requiredInputs: ["width"],
          properties: outputs,
          required: ["width", "area"],
          stateInputs: { properties: outputs },
          aliases: [{ type: "garden:index/plot:Plot" }],
        },
      },
      functions: {
        "garden:index/getBed:getBed": {
          inputs: { properties: { width: { type: "integer" } } },
          outputs: { properties: { area: { type: "number" } }, required: ["area"] },
        },
      },
      types: {
        [ROW]: {
          type: "object",
          properties: { crop: { type: "string" }, yield: { type: "number" } },
          required: ["crop", "yield"],
          language: { nodejs: { requiredInputs: ["crop"] } },
        },
      },
    }),
  );
}

export function gardenOverlay(): any {
  return {
    Provider: { description: "Reaches a garden.", example: {}, properties: { organic: "Keeps chemicals out." } },
    "soil.Bed": {
      description: "A patch to plant in.",
      import: "The bed's number.",
      example: { width: 2 },
      rules: [{ conflicts: ["rows", "labels"] }],
      properties: {
        width: { description: "Metres across.", min: 1 },
        area: "Square metres.",
        gateCode: "Opens the gate.",
        labels: { description: "Signs on the bed.", deprecated: "Use `rows`." },
        rows: "The lines of plants.",
        "rows.crop": { description: "What grows there.", values: ["kale", "leek"] },
        "rows.yield": "Kilograms a year.",
      },
    },
    getBed: { description: "Finds a bed.", like: "soil.Bed", example: {} },
  };
}

export const importGarden = (schema = gardenSchema()) => importSchema(schema, "1.2.3", "garden.json");

/** A checkout whose one package is the garden. */
export function gardenWorkspace({ schema = gardenSchema(), overlay = gardenOverlay(), files = {} } = {}) {
  const root = mkdtempSync(path.join(tmpdir(), "keelson-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = path.join(root, "packages/garden");
  const spec = importGarden(schema);
  const written = {
    "package.json": JSON.stringify({ pulumi: pulumiField(spec.plugin) }),
    "overlay/garden.yaml": stringify(overlay),
    ...files,
  };
  writeFolder(folder, new Map(Object.entries(written)));
  writeFolder(path.join(folder, "spec"), specFiles(spec));
  return { root, folder };
}
