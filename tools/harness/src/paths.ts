import { homedir } from "node:os";
import path from "node:path";

export { WORKSPACE_ROOT } from "@keelson/model";

/** Programs that the tests build or install are kept here, outside the checkout. */
export const TOOL_CACHE = process.env.KEELSON_TOOL_CACHE ?? path.join(homedir(), ".cache", "keelson");
