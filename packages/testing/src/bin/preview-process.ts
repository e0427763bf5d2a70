/** Runs one program for keelson-preview, which can stop this process whatever the program does. */
import { failure, type Job, type Outcome } from "../cli/report";
import { Execution } from "../program/execution";
import { compile } from "../project/compile";
import { ProjectError } from "../project/files";
import { type Project, readProject } from "../project/project";

async function preview({ target, stack: stackName, config, waive }: Job): Promise<Outcome> {
  const project = readProject(target, stackName);
  if (stackName !== undefined && !project.stackFile && project.stacks.length > 0) {
    throw new ProjectError(`There is no Pulumi.${project.stack}.yaml. The stacks are: ${project.stacks.join(", ")}.`);
  }
  const program = await compile(project);
  process.chdir(project.folder);

  // Programs ask isDryRun() before they do what only a deployment should.
  const execution = new Execution({ config, waive, dryRun: true }, project);
  execution.start(program);
  await new Promise((resolve) => {
    process.once("beforeExit", resolve);
    void execution.failed.then(() => setImmediate(resolve));
  });
  if (!execution.hasFailed && (await execution.isBusy()))
    execution.fail("The program cannot finish: it waits for a promise that nothing will resolve.");
  const { stack, error } = execution.end();
  const { findings } = stack;
  const problem = error && { message: withConfigHint(error.message, project), frames: error.frames };
  const report = { project: project.name, stack: project.stack, ...stack.snapshot(), findings, error: problem };
  return { report, secrets: [...execution.secrets.texts] };
}

/** Pulumi's own advice is to use its CLI. */
function withConfigHint(message: string, { stack, stacks, stackFile }: Project): string {
  const [first, key] = /^Missing required configuration variable '(.*)'/.exec(message) ?? [];
  if (!first) return message;
  const other = !stackFile && stacks.length > 0 ? ` Or choose a stack with --stack: ${stacks.join(", ")}.` : "";
  return `${first}. Set it in Pulumi.${stack}.yaml, or pass --config ${key}=VALUE.${other}`;
}

void preview(JSON.parse(process.argv.splice(2)[0] ?? "") as Job)
  .catch((error: unknown): Outcome => ({ report: failure((error as Error).message), secrets: [] }))
  .then((outcome) =>
    process.send?.(outcome, () => process.stdout.write("", () => process.stderr.write("", () => process.exit()))),
  );
