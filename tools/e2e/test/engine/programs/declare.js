// Declares what declarations.json lists, and exports the outputs of the functions and of the resources that it reads.
const pulumi = require("@pulumi/pulumi");

const providers = {};

for (const { plugin, kind, path, name, args, id, importId } of require("./declarations.json")) {
  const member = (suffix = "") =>
    (path + suffix).split(".").reduce((parent, key) => parent[key], require(`@keelson/${plugin.name}`));
  const opts = { provider: providers[plugin.name] };

  if (kind === "provider") {
    // Sends its settings bare, as an official SDK does. It serves where no official SDK is installed.
    const bare = () =>
      new pulumi.ProviderResource(plugin.name, name, args, {
        version: plugin.version,
        pluginDownloadURL: plugin.downloadUrl,
      });
    providers[plugin.name] = new pulumi.Config().getBoolean("bare") ? bare() : new (member())(name, args);
  } else if (kind === "function") {
    exports[name] = member("Output")(args, opts);
  } else if (id) {
    const resource = member().get(name, id, args, opts);
    exports[`${path} ${name}`] = Object.fromEntries(
      Object.entries(resource).filter(([key]) => !key.startsWith("__") && key !== "urn"),
    );
  } else {
    new (member())(name, args, { ...opts, import: importId });
  }
}
