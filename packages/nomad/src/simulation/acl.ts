import { simulate } from "@keelson/utilities";
import { AclAuthMethod } from "../aclAuthMethod";
import { AclRole } from "../aclRole";
import { AclToken } from "../aclToken";
import { parseDuration, printGoDuration } from "../syntax/duration";

/** The moment in the sample of `createTime`. */
const CREATED = Date.UTC(2026, 0, 1);

export const aclSimulations = [
  simulate(AclToken, ({ expirationTtl = "0s", roles }, cloud) => {
    const lifetime = parseDuration(expirationTtl) ?? 0;
    const expiry = new Date(CREATED + lifetime / 1e6).toISOString().replace(/\.\d+/, "");
    return {
      expirationTime: lifetime > 0 ? cloud.guess(expiry) : "",
      roles: roles?.map(({ id }) => ({ id, name: cloud.find(AclRole, id)?.name })),
    };
  }),
  simulate(AclAuthMethod, ({ maxTokenTtl, config: { oidcClientAssertion: assertion, oidcDiscoveryUrl = "" } }) => ({
    maxTokenTtl: printGoDuration(parseDuration(maxTokenTtl) ?? 0),
    config: {
      oidcClientAssertion: assertion && {
        audiences: assertion.audiences ?? [oidcDiscoveryUrl],
        keyAlgorithm: assertion.keyAlgorithm ?? (assertion.keySource === "client_secret" ? "HS256" : "RS256"),
      },
    },
  })),
];
