import path from "node:path";
import type { Template } from "../../jobs/api";
import { type Faults, jobRule, say, STRUCTS, unlessMadeUp } from "./rule";

const DIGITS = new Map(Object.entries({ md5: 32, sha1: 40, sha256: 64, sha512: 128 }));

function isChecksum(checksum: string): boolean {
  const [, type = "", digits = ""] = /^(\w+):([\da-f]+)$/i.exec(checksum.trim()) ?? [];
  return checksum.includes("${") || DIGITS.get(type) === digits.length;
}

/** `folder` is where the path starts, within the allocation. */
const escaping = (folder: string, file = ""): Faults =>
  path.posix.join(folder, file).startsWith("..") && say`writes ${file}, which is outside its allocation.`;

function templateFaults(template: Template): Faults {
  const { ChangeMode: mode, Wait: { Min = -Infinity, Max = Infinity } = {} } = template;
  return [
    unlessMadeUp(() => !template.SourcePath && !template.EmbeddedTmpl) &&
      "has a template with neither data nor source.",
    !template.DestPath && "has a template without a destination.",
    escaping("task", template.DestPath),
    mode === "signal" &&
      template.Envvars &&
      "has an env template that signals, though only a restart changes variables.",
    mode === "signal" && !template.ChangeSignal && "has a template with an empty changeSignal.",
    mode === "script" && !template.ChangeScript?.Command && "has a template in the script mode without a changeScript.",
    template.Splay < 0 && "has a template with a negative splay.",
    !/^0*[0-7]{0,4}$/.test(template.Perms) &&
      say`has a template with the perms ${template.Perms}, which are not octal.`,
    Min > Max && "has a template whose wait.min is above its wait.max.",
  ];
}

export const fileChecks = [
  jobRule({
    rule: "nomad/job-files",
    severity: "error",
    summary: "Templates and artifacts have a source, stay inside the allocation, and have what their mode needs.",
    fix: "Correct the template or artifact.",
    source: `${STRUCTS}, Template.Validate, TaskArtifact.Validate and DispatchPayloadConfig.Validate`,
    task: ({ Templates, Artifacts, DispatchPayload }) => [
      Templates?.map((template) => unlessMadeUp(() => templateFaults(template))),
      Artifacts?.map((artifact) =>
        unlessMadeUp(() => [
          !artifact.GetterSource && "has an artifact without a source.",
          escaping("task", artifact.RelativeDest),
          artifact.GetterOptions?.checksum !== undefined &&
            !isChecksum(artifact.GetterOptions.checksum) &&
            'has an artifact whose checksum is not its type and digits, such as "sha256:" and 64 of them.',
        ]),
      ),
      escaping("task/local", DispatchPayload?.File),
    ],
  }),
];
