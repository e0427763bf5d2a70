import { buildRootPackage } from "../root-package";
import { WORKSPACE_ROOT } from "../workspace";

buildRootPackage(WORKSPACE_ROOT);
