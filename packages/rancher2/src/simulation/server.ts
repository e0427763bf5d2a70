/** The Rancher server itself: its address, its administrator and its tokens. */
import { type Cloud, simulate, simulateAll, type Simulation } from "@keelson/utilities";
import { Bootstrap } from "../bootstrap";
import { CustomUserToken } from "../customUserToken";
import { getSetting } from "../getSetting";
import { Token } from "../token";
import { User } from "../user";

export function serverUrl(cloud: Cloud): string {
  const { apiUrl } = cloud.settings;
  return typeof apiUrl === "string" && URL.canParse(apiUrl)
    ? new URL(apiUrl).origin
    : cloud.guess("https://rancher.example.com");
}

/** The user that the provider is logged in as. */
export const adminId = (cloud: Cloud): string => cloud.shared("admin", "user-<chars:5>");

function apiToken(cloud: Cloud): Record<"name" | "accessKey" | "secretKey" | "token", string> {
  const [name, secretKey] = [cloud.make("name", "token-<chars:5>"), cloud.make("secret", "<chars:54>")];
  return { name, accessKey: name, secretKey, token: `${name}:${secretKey}` };
}

export const server: readonly Simulation[] = [
  simulateAll(() => ({ description: "" })),
  simulate(Bootstrap, ({ password }, cloud) => {
    const { name, token } = apiToken(cloud);
    const currentPassword = password ?? cloud.make("password", "<chars:20>");
    return {
      id: adminId(cloud),
      url: serverUrl(cloud),
      tokenId: name,
      token,
      password: currentPassword,
      currentPassword,
    };
  }),
  simulate(Token, (_, cloud) => ({ ...apiToken(cloud), userId: adminId(cloud) })),
  simulate(CustomUserToken, ({ username }, cloud) => ({
    ...apiToken(cloud),
    userId: cloud.where(User, "username", username)[0]?.id ?? cloud.shared(`user ${username}`, "u-<chars:5>"),
  })),
  simulate(getSetting, ({ name }, cloud) => {
    const values = new Map([
      ["server-url", serverUrl(cloud)],
      ["server-version", cloud.guess("v2.14.0")],
    ]);
    return values.has(name) ? { value: values.get(name) } : {};
  }),
];
