export { exampleOf, type Setting } from "./example";
export { loadModels } from "./models";
export { serve } from "./serve";
export { buildSite } from "./site";
