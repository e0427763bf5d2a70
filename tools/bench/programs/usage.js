// Preloaded into each measured process.
process.on("exit", () => {
  require("node:fs").writeFileSync(process.env.BENCH_USAGE_FILE, JSON.stringify(process.resourceUsage()));
});
