/** Spellings that the plugin takes to be the same, after the provider's `DiffSuppressFunc` and `StateFunc` settings. */
import { isDeepStrictEqual } from "node:util";
import { comparison, type Comparison, type InputsOf, type ResourceClass } from "@keelson/utilities";
import { Instance } from "../../compute/instance";
import { SecretV1 } from "../../keymanager/secretV1";
import { FlavorprofileV2 } from "../../loadbalancer/flavorprofileV2";
import { Listener } from "../../loadbalancer/listener";
import { Port } from "../../networking/port";
import { SecGroupRule } from "../../networking/secGroupRule";
import { ContainerObject } from "../../objectstorage/containerObject";

function sameBy<Class extends ResourceClass>(
  of: Class,
  input: keyof InputsOf<Class> & string,
  meaning: (inputs: InputsOf<Class>) => unknown,
): Comparison {
  return comparison({
    of,
    input,
    effect: (before, after) => (isDeepStrictEqual(meaning(before), meaning(after)) ? "same" : undefined),
  });
}

function json(text = "{}"): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @internal */
export const equivalents: Comparison[] = [
  sameBy(Instance, "availabilityZone", ({ availabilityZone }) => availabilityZone?.split(":")[0]),
  sameBy(SecGroupRule, "remoteIpPrefix", ({ remoteIpPrefix }) => remoteIpPrefix?.toLowerCase()),
  sameBy(Port, "binding", ({ binding }) => [binding?.hostId, binding?.vnicType, json(binding?.profile)]),
  sameBy(SecretV1, "payload", ({ payload }) => payload?.trim()),
  sameBy(FlavorprofileV2, "flavorData", ({ flavorData }) => json(flavorData)),
  sameBy(Listener, "clientAuthentication", ({ clientAuthentication }) => clientAuthentication ?? "NONE"),
  sameBy(ContainerObject, "deleteAt", ({ deleteAt }) => Date.parse(deleteAt ?? "")),
];
