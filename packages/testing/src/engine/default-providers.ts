import type { Config } from "../project/config";
import { secret, type Values } from "./wire";

const DISABLED = "pulumi:disable-default-providers";

/** The providers that the engine makes from the stack's config, for requests that name none. */
export class DefaultProviders {
  private readonly byPlugin = new Map<string, Values>();

  constructor(private readonly config: Config) {}

  /** Throws if the stack forbids this plugin's default provider. */
  settings(plugin: string, type: string): Values {
    const settings = this.byPlugin.get(plugin) ?? this.create(plugin, type);
    this.byPlugin.set(plugin, settings);
    return settings;
  }

  private create(plugin: string, type: string): Values {
    const { values, secretKeys } = this.config;
    if (listOf(values[DISABLED] || "[]").some((barred) => ["*", plugin].includes(barred.trim()))) {
      throw new Error(`The default provider of ${plugin} is disabled by ${DISABLED}. Give ${type} a provider.`);
    }
    const own = Object.entries(values).filter(([key]) => key.startsWith(`${plugin}:`));
    return Object.fromEntries(
      own.map(([key, text]) => [key.slice(plugin.length + 1), secretKeys.includes(key) ? secret(text) : text]),
    );
  }
}

function listOf(text: string): string[] {
  try {
    const list: unknown = JSON.parse(text);
    if (Array.isArray(list) && list.every((item) => typeof item === "string")) return list;
  } catch {
    // Refused below.
  }
  throw new Error(`${DISABLED} must be a list of plugins' names, or ["*"].`);
}
