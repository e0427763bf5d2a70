export { emitPackage } from "./emit/package";
export { generate } from "./generate";
