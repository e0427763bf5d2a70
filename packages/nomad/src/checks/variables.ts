import { check, isObject } from "@keelson/utilities";
import { parseJson } from "../syntax/json";
import { Variable } from "../variable";

const LARGEST = 64 * 1024;

export const variableChecks = [
  check({
    of: Variable,
    rule: "nomad/variable-path",
    severity: "error",
    summary: "Under nomad, a variable is in nomad/jobs or directly in nomad/job-templates.",
    fix: "Use nomad/jobs/JOB for what a job reads, or a path outside nomad.",
    source: "hashicorp/terraform-provider-nomad, nomad/resource_variable.go, pathValidation",
    find: (node) =>
      /^nomad($|\/(?!jobs($|\/)|job-templates\/[^/]*$))/.test(node.inputs.path) && {
        path: "path",
        message: `${node.show("path")} is reserved.`,
      },
  }),
  check({
    of: Variable,
    rule: "nomad/variable-items",
    severity: "error",
    summary: "A variable has at least one item, all of them text, and at most 64 KiB.",
    fix: "Change the items.",
    source: "hashicorp/nomad, nomad/structs/variables.go, VariableDecrypted.Validate",
    find({ assumed: { items, itemsWo } }) {
      const [path, given] = itemsWo === undefined ? ["items", items] : ["itemsWo", parseJson(itemsWo)];
      if (given === undefined) return undefined;
      const texts = Object.entries(given ?? {}).flat();
      if (!isObject(given) || texts.some((each) => typeof each !== "string" && each !== null))
        return { path, message: "It must be an object whose values are strings." };
      if (texts.length === 0) return { path, message: "It is empty." };
      return Buffer.byteLength(texts.join("")) > LARGEST && { path, message: "It is larger than 64 KiB." };
    },
  }),
];
