/** YAML and JSON that inputs hold as text. */
import { parseDocument } from "yaml";

export const isMapping = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** As the plugin reads it: YAML 1.1, in which a repeated key is no error. Text that is not YAML gives itself. */
export function readYaml(text = ""): unknown {
  try {
    const document = parseDocument(text, { version: "1.1", uniqueKeys: false });
    return document.errors.length > 0 ? text : (document.toJS() ?? {});
  } catch {
    return text;
  }
}
