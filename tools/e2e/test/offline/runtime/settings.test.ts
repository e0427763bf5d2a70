import { inspect } from "node:util";
import * as nomad from "@keelson/nomad";
import * as openstack from "@keelson/openstack";
import * as rancher2 from "@keelson/rancher2";
import { getEnv, getEnvNumber, getVersion } from "@keelson/rancher2/utilities";
import * as pulumi from "@pulumi/pulumi";
import { afterEach, describe, expect, test, vi } from "vitest";
import { refusal, run, secret } from "./support/wire";

afterEach(() => {
  vi.unstubAllEnvs();
  pulumi.runtime.setAllConfig({});
});

const settingsOf = async (Provider, args?) => (await run(() => new Provider("p", args))).last.inputs;

describe("a provider", () => {
  test("takes a default from the environment, then from the schema", async () => {
    vi.stubEnv("RANCHER_INSECURE", "T");
    vi.stubEnv("RANCHER_BOOTSTRAP", "");
    expect(await settingsOf(rancher2.Provider)).toEqual({ insecure: "true", bootstrap: "false" });
    expect(await settingsOf(rancher2.Provider, { insecure: false })).toMatchObject({ insecure: "false" });
  });

  test("keeps an empty string over a default", async () => {
    vi.stubEnv("OS_REGION_NAME", "north");
    expect(await settingsOf(openstack.Provider, { region: null })).toMatchObject({ region: "north" });
    expect(await settingsOf(openstack.Provider, { region: "" })).toMatchObject({ region: "" });
  });

  test.for(["yes", "on", "tRue", "true\r"])(
    "refuses RANCHER_INSECURE=%j, unless the setting is given",
    async (text) => {
      vi.stubEnv("RANCHER_INSECURE", text);
      const { message } = await refusal(() => new rancher2.Provider("p"));
      expect(message).toMatch(/^The environment variable RANCHER_INSECURE is not a boolean. Use one of: true, /);
      expect(await settingsOf(rancher2.Provider, { insecure: true })).toMatchObject({ insecure: "true" });
    },
  );

  test("does not quote text twice, or send null as text", async () => {
    const args = { skipVerify: "true", ignoreEnvVars: null, headers: undefined, authJwt: pulumi.output(null) };
    expect(await settingsOf(nomad.Provider, args)).toEqual({ skipVerify: "true" });
  });

  test("keeps JSON text secret if a secret is inside", async () => {
    const inputs = await settingsOf(nomad.Provider, { authJwt: { authMethod: pulumi.output("m"), loginToken: "t" } });
    expect(inputs).toEqual({ authJwt: secret('{"authMethod":"m","loginToken":"t"}') });
  });
});

describe("config", () => {
  test("is read, with its type, on each use", () => {
    expect([rancher2.config.retries, rancher2.config.insecure]).toEqual([undefined, false]);
    pulumi.runtime.setAllConfig({
      "rancher2:retries": "3",
      "rancher2:insecure": "1",
      "rancher2:tokenKey": "t",
      "nomad:headers": '[{"name":"a","value":"b"}]',
    });
    expect([rancher2.config.retries, rancher2.config.insecure, rancher2.config.tokenKey]).toEqual([3, true, "t"]);
    expect(nomad.config.headers).toEqual([{ name: "a", value: "b" }]);
  });

  test.for([
    ["rancher2:retries", '"hunter2"', "is not a number"],
    ["rancher2:insecure", "hunter2", "is not a boolean"],
    ["nomad:headers", "[hunter2", "is not JSON"],
    ["nomad:headers", '{"name":"hunter2"}', "must be a list"],
  ])("refuses %s=%s without quoting it", async ([key, text, problem]) => {
    pulumi.runtime.setAllConfig({ [key]: text });
    const [name, setting] = key.split(":");
    const { stack } = await refusal(() => ({ rancher2, nomad })[name]!.config[setting]);
    expect(stack).toContain(`The config value ${key}`);
    expect(stack).toContain(problem);
    expect(stack).not.toContain("hunter2");
  });

  test("hides its secrets when printed or serialized", () => {
    const values = {
      "nomad:secretId": "hunter2",
      "nomad:authJwt": '{"loginToken":"hunter2"}',
      "nomad:region": "hunter2",
    };
    pulumi.runtime.setAllConfig({ ...values, "nomad:address": "https://nomad.example.com" }, ["nomad:region"]);
    for (const text of [
      JSON.stringify(nomad.config),
      inspect(nomad.config, { getters: true }),
      inspect({ nested: nomad.config }),
    ]) {
      expect(text).toContain("https://nomad.example.com");
      expect(text).not.toContain("hunter2");
    }
  });
});

describe("the utilities module", () => {
  test("reads the first variable that is set", () => {
    vi.stubEnv("KEELSON_EMPTY", "");
    vi.stubEnv("KEELSON_SET", "-1.5e2");
    expect([getEnv("KEELSON_EMPTY", "KEELSON_SET"), getEnvNumber("KEELSON_SET")]).toEqual(["-1.5e2", -150]);
  });

  test.for(["12abc", "0x10", " ", "1e999"])("refuses %j as a number", (text) => {
    vi.stubEnv("KEELSON_SET", text);
    expect(() => getEnvNumber("KEELSON_SET")).toThrow("KEELSON_SET is not a number");
  });

  test("gives the plugin's version", async () => {
    expect(getVersion()).toBe((await run(() => new rancher2.Provider("p"))).last.version);
  });
});
