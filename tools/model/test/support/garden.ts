import { gardenCheckout, gardenOverlay, gardenSchema } from "@keelson/fixtures";
import { importSchema, specFiles } from "../../src";

export const importGarden = (schema = gardenSchema()) => importSchema(schema, "1.2.3", "garden.json");

export const gardenWorkspace = ({ schema = gardenSchema(), overlay = gardenOverlay(), files = {} } = {}) =>
  gardenCheckout(specFiles(importGarden(schema)), overlay, files);
