const { BENCH_SCOPE, BENCH_WORKLOAD, BENCH_COUNT } = process.env;

require("./workloads")[BENCH_WORKLOAD]((name) => require(`${BENCH_SCOPE}/${name}`), Number(BENCH_COUNT));
