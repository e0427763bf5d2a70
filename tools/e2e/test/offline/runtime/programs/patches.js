// Prints the members of @pulumi/pulumi's modules and classes, and of Error, that using Keelson changed.
require("@pulumi/pulumi");

const holders = Object.values(require.cache)
  .filter(({ filename }) => /@pulumi[\\/]pulumi[\\/](?!proto|node_modules)/.test(filename))
  .flatMap(({ exports }) => [
    exports,
    ...Object.values(exports).flatMap((value) => (value?.prototype ? [value, value.prototype] : [])),
  ])
  .concat(Error);
const members = () =>
  holders.map(
    (holder) =>
      new Map(
        Object.entries(Object.getOwnPropertyDescriptors(holder)).map(([key, { value, get }]) => [key, value ?? get]),
      ),
  );

const before = members();
const nomad = require("@keelson/nomad");
new nomad.Namespace("it", {}, { provider: new nomad.Provider("provider") });
const changed = members().flatMap((after, index) =>
  [...after.keys()].filter((key) => !Object.is(after.get(key), before[index].get(key))),
);
console.log(JSON.stringify({ checked: holders.length, changed }));
