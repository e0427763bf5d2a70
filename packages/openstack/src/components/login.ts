/**
 * The settings with which a provider logs in as a tenant's user. The plugin fills every gap in them from the OS_*
 * variables, which hold the administrator's login: see v3auth in gophercloud/utils, openstack/clientconfig.
 */
import * as pulumi from "@pulumi/pulumi";
import { getAuthScopeOutput } from "../identity/getAuthScope";
import type { User } from "../identity/user";
import type { ProviderArgs } from "../provider";

/** These win over a provider's settings, so its resources would land in the administrator's project. */
const OVERRIDING = [
  "OS_CLOUD",
  "OS_TOKEN",
  "OS_AUTH_TOKEN",
  "OS_APPLICATION_CREDENTIAL_ID",
  "OS_APPLICATION_CREDENTIAL_NAME",
];

export function environmentProblems(): string[] {
  return OVERRIDING.filter((name) => process.env[name]).map(
    (name) =>
      `${name} is set, and the plugin would prefer it to the tenant's own login. Unset it, and give the administrator's ` +
      "login as stack config, such as `pulumi config set openstack:cloud NAME`.",
  );
}

/** A user is named in the way that the environment names one, since the plugin refuses two ways at once. */
export function loginOf(user: User, domainName: pulumi.Input<string>): ProviderArgs {
  const { OS_USER_ID, OS_USER_DOMAIN_ID, OS_DOMAIN_ID } = process.env;
  if (OS_USER_ID) return { userId: user.id };
  const byId = OS_USER_DOMAIN_ID || OS_DOMAIN_ID;
  return { userName: user.name, ...(byId ? { userDomainId: user.domainId } : { userDomainName: domainName }) };
}

/** How to reach the cloud that the administrator is logged in to. */
export function connectionOf(parent: pulumi.Resource): ProviderArgs {
  const config = new pulumi.Config("openstack");
  const endpointType = config.get("endpointType") ?? process.env.OS_ENDPOINT_TYPE;
  const wanted = endpointType?.replace(/URL$/, "") || "public";
  const scope = getAuthScopeOutput({ name: "administrator" }, { parent });
  const authUrl = scope.apply(({ serviceCatalogs = [], region }) => {
    const offered = serviceCatalogs.filter(({ type }) => type === "identity").flatMap(({ endpoints }) => endpoints);
    const fitting = offered.filter((endpoint) => endpoint.interface === wanted);
    return (fitting.find(({ regionId }) => regionId === region) ?? fitting[0] ?? offered[0])?.url;
  });
  return {
    authUrl,
    region: scope.region,
    endpointType,
    insecure: config.getBoolean("insecure"),
    cacertFile: config.get("cacertFile"),
  };
}
