import { WORKSPACE_ROOT } from "@keelson/model";
import { buildRootPackage } from "../pack/root-package";

buildRootPackage(WORKSPACE_ROOT);
