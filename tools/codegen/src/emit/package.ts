import { Code, type Files, literal, type Model } from "@keelson/model";
import { functionFile } from "./function";
import { indexFiles } from "./indexes";
import { providerFile, resourceFile } from "./resource";
import { file } from "./text";
import { typesFiles } from "./types";

const PRINTERS = { resource: resourceFile, function: functionFile, provider: providerFile };

const UTILITIES = `import * as utilities from "@keelson/utilities";
import { plugin } from "./plugin";

/** The first of these environment variables that is set and not empty. */
export const getEnv: (...names: string[]) => string | undefined = utilities.getEnv;
/** As \`getEnv\`, read as a boolean. Throws if it is not one. */
export const getEnvBoolean: (...names: string[]) => boolean | undefined = utilities.getEnvBoolean;
/** As \`getEnv\`, read as a decimal number. Throws if it is not one. */
export const getEnvNumber: (...names: string[]) => number | undefined = utilities.getEnvNumber;
/** The version of the plugin that this package drives. */
export const getVersion = (): string => plugin.version;`;

const FOLDERS = { resource: "resources/", function: "invokes/", provider: "" };

/** A package's src/generated folder. Files import each other by their published paths, which lack `FOLDERS`. */
export function emitPackage(model: Model): Files {
  const cast = model.plugin.unproven ? " as const" : "";
  const entityFiles = model.entities.flatMap((entity): [string, string][] =>
    entity.kind === "config" ? [] : [[`${FOLDERS[entity.kind]}${entity.file}.ts`, PRINTERS[entity.kind](entity)]],
  );
  return new Map([
    [
      "plugin.ts",
      file(`export const plugin = ${literal({ ...model.plugin, locate: new Code("() => __dirname") })}${cast};`),
    ],
    ["utilities.ts", file(UTILITIES)],
    ...entityFiles,
    ...indexFiles(model),
    ...typesFiles(model),
  ]);
}
