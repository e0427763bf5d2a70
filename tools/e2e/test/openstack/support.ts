import { onTestFinished } from "vitest";
import { LabDeployment, type LabDeploymentOptions } from "@keelson/harness";

/** A deployment that lasts for one test. */
export async function labDeployment(options: LabDeploymentOptions) {
  const created = await LabDeployment.create(options);
  onTestFinished(() => created.dispose());
  return created;
}
