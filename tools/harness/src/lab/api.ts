/** A client for the lab's APIs. */

export interface Credentials {
  authUrl: string;
  region: string;
  userName: string;
  password: string;
  projectName: string;
}

interface Token {
  project: { id: string };
  user: { id: string };
  catalog: { type: string; endpoints: { interface: string; url: string }[] }[];
}

/** The variables that the plugin and OpenStack's own clients read. */
export function environmentOf(credentials: Credentials): Record<string, string> {
  return {
    OS_AUTH_URL: credentials.authUrl,
    OS_REGION_NAME: credentials.region,
    OS_USERNAME: credentials.userName,
    OS_PASSWORD: credentials.password,
    OS_PROJECT_NAME: credentials.projectName,
    OS_USER_DOMAIN_ID: "default",
    OS_PROJECT_DOMAIN_ID: "default",
  };
}

export class Api {
  private constructor(
    readonly credentials: Credentials,
    private readonly secret: string,
    private readonly token: Token,
  ) {}

  static async login(credentials: Credentials): Promise<Api> {
    const { authUrl, userName, password, projectName } = credentials;
    const domain = { id: "default" };
    const identity = { methods: ["password"], password: { user: { name: userName, password, domain } } };
    const response = await send("POST", `${authUrl}/auth/tokens`, {
      auth: { identity, scope: { project: { name: projectName, domain } } },
    });
    const { token } = (await response.json()) as { token: Token };
    return new Api(credentials, response.headers.get("X-Subject-Token") ?? "", token);
  }

  get projectId(): string {
    return this.token.project.id;
  }

  get userId(): string {
    return this.token.user.id;
  }

  /** `service` is a type in the catalog, and `route` follows its address: `get("network", "v2.0/ports")`. */
  get<Answer>(service: string, route: string): Promise<Answer> {
    return this.call("GET", service, route);
  }

  /** Throws unless the answer is a success. */
  async call<Answer>(method: string, service: string, route: string, body?: object): Promise<Answer> {
    const endpoints = this.token.catalog.find(({ type }) => type === service)?.endpoints;
    const address = endpoints?.find((endpoint) => endpoint.interface === "public")?.url;
    if (!address) throw new Error(`The lab has no ${service} service`);
    const response = await send(method, `${address}/${route}`, body, { "X-Auth-Token": this.secret });
    return JSON.parse((await response.text()) || "null") as Answer;
  }
}

async function send(method: string, url: string, body?: object, headers = {}): Promise<Response> {
  const isBytes = body instanceof Blob;
  const response = await fetch(url, {
    method,
    body: isBytes ? body : JSON.stringify(body),
    headers: {
      ...headers,
      Accept: "application/json",
      "Content-Type": isBytes ? "application/octet-stream" : "application/json",
    },
  });
  if (!response.ok) throw new Error(`${method} ${url} gave ${response.status}: ${await response.text()}`);
  return response;
}
