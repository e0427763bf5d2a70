import "./index";

declare const require: { cache: Record<string, { exports: { version: string } }> };

const compiler = Object.keys(require.cache).filter((file) => file.endsWith("typescript.js"));
console.log(`Compiled by TypeScript ${compiler.map((file) => require.cache[file].exports.version)}.`);
