import path from "node:path";
import type { Descriptor } from "@keelson/utilities";
import { Cloud } from "./cloud";
import { installPlugin } from "./install";
import { pinnedPlugin, type PluginName, PLUGINS } from "./packages";
import { Stack, type StackOptions } from "./stack";

export interface DeploymentOptions extends StackOptions {
  /** Another deployment's cloud, to share in place of an empty one. */
  cloud?: Cloud;
  /** The plugin versions to install. The default is each package's pinned one. */
  plugins?: (readonly [name: PluginName, version: string, serves?: Descriptor[]])[];
}

/** A stack on the test plugin, which stands in for all four. */
export class Deployment extends Stack {
  readonly cloud: Cloud;

  private constructor(options: DeploymentOptions) {
    super(options);
    this.cloud = options.cloud ?? new Cloud(path.join(this.root, "cloud"));
    const plugins: DeploymentOptions["plugins"] =
      options.plugins ?? PLUGINS.map((name) => [name, pinnedPlugin(name).version] as const);
    for (const [name, version, serves] of plugins) installPlugin(this.home, this.cloud, name, version, serves);
  }

  static create(options: DeploymentOptions): Promise<Deployment> {
    return new Deployment(options).initialize(options);
  }
}
