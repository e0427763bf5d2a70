/** The part of Eleventy that is used here. It ships no declarations. */
declare module "@11ty/eleventy" {
  interface Config {
    addGlobalData(name: string, value: unknown): void;
    addFilter(name: string, filter: (value: string) => unknown): void;
    setNunjucksEnvironmentOptions(options: Record<string, boolean>): void;
    setUseGitIgnore(use: boolean): void;
  }

  interface Options {
    quietMode: boolean;
    configPath: false;
    config(config: Config): void;
  }

  export class Eleventy {
    constructor(input: string, output: string, options: Options);
    write(): Promise<unknown>;
  }
}
