/**
 * The test plugin. It stands in for any of the four official plugins, working from our descriptors and keeping its
 * resources in a Cloud. Arguments: a file holding its PluginSetup, then the engine's own.
 */
/* eslint-disable @typescript-eslint/require-await -- the provider server wants promises, and nothing here waits */
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import type { Descriptor } from "@keelson/utilities";
import { main, type Provider } from "@pulumi/pulumi/provider";
import { Cloud, type CloudResource } from "./cloud";
import { parseUrn } from "./urn";
import { outputsFor, type Values } from "./values";
import { carrySecrets, markSchemaSecrets, reveal } from "./wire-secrets";

export interface PluginSetup {
  name: string;
  version: string;
  cloudFolder: string;
  descriptors: Descriptor[];
}

const [setupFile = "", ...engineArgs] = process.argv.slice(2);
const setup = JSON.parse(readFileSync(setupFile, "utf8")) as PluginSetup;
const plugin = `${setup.name}@${setup.version}`;
const cloud = new Cloud(setup.cloudFolder);
const descriptors = new Map(setup.descriptors.map((descriptor) => [descriptor.token, descriptor]));

function describe(token: string): Descriptor {
  const descriptor = descriptors.get(token);
  if (!descriptor) throw new Error(`${plugin} has no ${token}`);
  return descriptor;
}

function outputsOf({ id, type, inputs }: CloudResource): Values {
  return outputsFor(describe(type), inputs, id);
}

function answer(type: string, values: Values, request: Values): unknown {
  return carrySecrets(markSchemaSecrets(values, describe(type)), request);
}

function save(method: "create" | "update", id: string, urn: string, news: Values): unknown {
  const { type, name } = parseUrn(urn);
  cloud.receive({ method, type, name, plugin });
  const resource = { id, type, name, inputs: reveal(news) };
  cloud.save(resource);
  return answer(type, outputsOf(resource), news);
}

const provider: Provider = {
  version: setup.version,

  async check(urn, _olds, news: Values) {
    const { type } = parseUrn(urn);
    const failures = Object.keys(news)
      .filter((key) => !describe(type).properties[key]?.input)
      .map((property) => ({ property, reason: "not an input" }));
    return { inputs: answer(type, reveal(news), news), failures };
  },

  // As in the official plugins, secrecy is no part of a resource's diff.
  async diff(id, urn, olds: Values, news: Values) {
    const { type, name } = parseUrn(urn);
    const [before, after] = [reveal(olds), outputsOf({ id, type, name, inputs: reveal(news) })];
    const changed = Object.entries(describe(type).properties).filter(
      ([key]) => !isDeepStrictEqual(before[key], after[key]),
    );
    return {
      changes: changed.length > 0,
      replaces: changed.filter(([, { replaces }]) => replaces === true).map(([key]) => key),
    };
  },

  async create(urn, news: Values) {
    const id = randomUUID();
    return { id, outs: save("create", id, urn, news) };
  },

  async update(id, urn, _olds, news: Values) {
    return { outs: save("update", id, urn, news) };
  },

  async read(id, urn, olds: Values = {}) {
    const { type, name } = parseUrn(urn);
    cloud.receive({ method: "read", type, name, plugin });
    const resource = cloud.find(id);
    if (!resource) return { id: "", props: {} };
    return { id, props: answer(type, outputsOf(resource), olds), inputs: answer(type, resource.inputs, olds) };
  },

  async delete(id, urn) {
    cloud.receive({ method: "delete", ...parseUrn(urn), plugin });
    cloud.remove(id);
  },

  // The official plugins mark nothing in a function's result.
  async invoke(type, secretArgs: Values) {
    cloud.receive({ method: "invoke", type, plugin });
    const args = reveal(secretArgs);
    return { outputs: outputsFor(describe(type), args, type) };
  },
};

void main(provider, engineArgs);
