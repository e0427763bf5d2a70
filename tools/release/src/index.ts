export { pack } from "./pack/pack";
export * from "./packages";
export { providerManifest } from "./upgrade/template";
