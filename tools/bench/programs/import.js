// Prints the milliseconds from requiring an SDK to having one of its classes. Pulumi itself is loaded first.
require("@pulumi/pulumi");

const [sdk, ...path] = process.env.BENCH_MEMBER.split(".");
const start = performance.now();
path.reduce((scope, name) => scope[name], require(`${process.env.BENCH_SCOPE}/${sdk}`)).isInstance();
console.log(performance.now() - start);
