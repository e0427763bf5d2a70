import path from "node:path";
import { WORKSPACE_ROOT } from "@keelson/model";
import { pack } from "../pack/pack";

console.log(Object.values(pack(path.join(WORKSPACE_ROOT, "artifacts"))).join("\n"));
