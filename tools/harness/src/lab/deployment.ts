import { Stack, type StackOptions } from "../engine/stack";
import { type Api, environmentOf } from "./api";
import { addTenant, type Role } from "./contents";
import { labAdmin } from "./lab";
import { installOpenStackPlugin } from "./plugin";

export interface LabDeploymentOptions extends StackOptions {
  /** The new user's role. The default is `member`. An administrator's lookups also see other stacks' objects. */
  role?: Role;
  /** Another deployment's user and project, in place of new ones. */
  api?: Api;
}

/** A stack on the running lab and the real plugin. Disposing of it leaves its objects to end with the lab. */
export class LabDeployment extends Stack {
  private constructor(
    options: StackOptions,
    /** The cloud, as the stack's user sees it. */
    readonly api: Api,
  ) {
    super({ ...options, env: { ...environmentOf(api.credentials), ...options.env } });
    installOpenStackPlugin(this.home);
  }

  static async create(options: LabDeploymentOptions): Promise<LabDeployment> {
    const api = options.api ?? (await addTenant(await labAdmin(), options.role ?? "member"));
    return new LabDeployment(options, api).initialize(options);
  }
}
