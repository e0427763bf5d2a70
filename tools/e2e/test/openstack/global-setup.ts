import { LAB_VARIABLE, startLab } from "@keelson/harness";

/** Starts one lab for the whole suite, unless the environment names a running one. */
export default async function setUp() {
  if (process.env[LAB_VARIABLE]) return;
  const lab = await startLab();
  process.env[LAB_VARIABLE] = lab.folder;
  return lab.stop;
}
