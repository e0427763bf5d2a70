/** What resources, providers and functions all do with a call. */
import * as pulumi from "@pulumi/pulumi";
import type { Descriptor } from "./descriptor";

interface PluginOptions {
  version?: string;
  pluginDownloadURL?: string;
}

/** The default provider's name is built from both values, so any others would swap it in a deployed stack. */
export function withPluginDefaults<Options extends PluginOptions>({ plugin }: Descriptor, opts?: Options): Options {
  const options = { ...opts, version: opts?.version ?? plugin.version } as Options;
  if (plugin.downloadUrl) options.pluginDownloadURL ??= plugin.downloadUrl;
  return options;
}

/**
 * Pulumi awaits dependencies before it reads any input, and skips one that resolves to nothing. This holds a request
 * until its checks end, and leaves the inputs, with their secrecy and dependencies, exactly as they were given.
 */
export function heldUntil<Options extends { dependsOn?: unknown }>(
  checked: Promise<undefined> | undefined,
  options: Options,
): Options {
  return checked ? { ...options, dependsOn: [options.dependsOn ?? [], checked].flat() } : options;
}

/** The name that is exported, without its module. */
export function memberName({ name }: Descriptor): string {
  return name.slice(name.lastIndexOf(".") + 1);
}

export function warnIfDeprecated(descriptor: Descriptor): void {
  if (descriptor.deprecated === undefined) return;
  void pulumi.log.warn(`${memberName(descriptor)} is deprecated: ${descriptor.deprecated}`);
}
