import path from "node:path";
import { globSync } from "tinyglobby";

const folder = process.env.KEELSON_SCHEMAS;
if (!folder) throw new Error("Set KEELSON_SCHEMAS to a folder of schemas with names such as openstack-3.15.2.json.");

/** Each schema's file, by plugin and version, such as `nomad@2.2.1`. */
export const SCHEMAS = Object.fromEntries(
  globSync("*.json", { cwd: folder, absolute: true })
    .sort()
    .map((file) => [path.basename(file, ".json").replace(/-(?=\d)/, "@"), file]),
);
