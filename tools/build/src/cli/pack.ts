import path from "node:path";
import { pack } from "../pack";
import { WORKSPACE_ROOT } from "../workspace";

console.log(Object.values(pack(path.join(WORKSPACE_ROOT, "artifacts"))).join("\n"));
