/** What resources, providers and functions all do with a call. */
import * as pulumi from "@pulumi/pulumi";
import type { Descriptor } from "./descriptor";
import { memo } from "./memo";

/** The default provider's name is built from both values, so any others would swap it in a deployed stack. */
export function withPluginDefaults(
  { plugin }: Descriptor,
  opts?: pulumi.ResourceOptions,
): pulumi.CustomResourceOptions {
  const defaults = { version: plugin.version, ...(plugin.downloadUrl && { pluginDownloadURL: plugin.downloadUrl }) };
  const options = pulumi.mergeOptions(defaults, opts);
  options.version ??= plugin.version;
  if (plugin.downloadUrl) options.pluginDownloadURL ??= plugin.downloadUrl;
  return options;
}

export const inputsOf = memo(({ properties }: Descriptor) =>
  Object.entries(properties).filter(([, { input }]) => input),
);

/** The name that is exported, without its module. */
export function memberName({ name }: Descriptor): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

export function warnIfDeprecated(descriptor: Descriptor): void {
  if (descriptor.deprecated === undefined) return;
  void pulumi.log.warn(`${memberName(descriptor)} is deprecated: ${descriptor.deprecated}`);
}
