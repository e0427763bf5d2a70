// Converts the job on standard input, and prints how many blocks of the package's code ran. Unlike time, that is exact.
const { readFileSync } = require("node:fs");
const { Session } = require("node:inspector/promises");

(async () => {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  const { convertJob } = require("@keelson/nomad/convert/convert");
  await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  convertJob(readFileSync(0, "utf8"));
  const { result } = await session.post("Profiler.takePreciseCoverage");
  const ranges = result.flatMap(({ functions }) => functions.flatMap((each) => each.ranges));
  process.stdout.write(String(ranges.reduce((sum, { count }) => sum + count, 0)));
})();
