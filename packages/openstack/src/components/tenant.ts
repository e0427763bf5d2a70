import * as pulumi from "@pulumi/pulumi";
import { QuoteSetV3 } from "../blockstorage/quoteSetV3";
import type { QuoteSetV3Args } from "../blockstorage/quoteSetV3";
import { QuotaSetV2 } from "../compute/quotaSetV2";
import type { QuotaSetV2Args } from "../compute/quotaSetV2";
import { ApplicationCredential } from "../identity/applicationCredential";
import type { ApplicationCredentialArgs } from "../identity/applicationCredential";
import { getRoleOutput } from "../identity/getRole";
import { Project } from "../identity/project";
import type { ProjectArgs } from "../identity/project";
import { RoleAssignment } from "../identity/roleAssignment";
import type { RoleAssignmentArgs } from "../identity/roleAssignment";
import { User } from "../identity/user";
import type { UserArgs } from "../identity/user";
import { Quota } from "../loadbalancer/quota";
import type { QuotaArgs } from "../loadbalancer/quota";
import { QuotaV2 } from "../networking/quotaV2";
import type { QuotaV2Args } from "../networking/quotaV2";
import { Provider } from "../provider";
import type { ProviderArgs } from "../provider";
import * as is from "./arguments";
import { connectionOf, environmentProblems, loginOf } from "./login";

export interface TenantArgs {
  /**
   * The user's password, which is kept secret. Change it with `pulumi up --skip-preview`, since a preview would log in
   * with the new one before it is set.
   */
  password: pulumi.Input<string>;
  /** The names of the user's roles in the project. Defaults to `["member"]`. */
  roles?: readonly string[];
  /** The project's quotas. What is not given keeps the cloud's default. */
  quotas?: TenantQuotas;
  /** Also makes an application credential of the user's, for programs that work in the project. */
  applicationCredential?: boolean;
  /** The domain of the project and the user. Defaults to `{ id: "default", name: "Default" }`. */
  domain?: {
    /** The domain's id. */
    id: pulumi.Input<string>;
    /** The domain's name. */
    name: pulumi.Input<string>;
  };
  /** The id of an existing project, to use in place of a new one. */
  projectId?: pulumi.Input<string>;
  /** The id of an existing user, whose password `password` is. */
  userId?: pulumi.Input<string>;
  /** Arguments of its children, over those that the component gives. */
  overrides?: {
    /** Of the project. */
    project?: Partial<ProjectArgs>;
    /** Of the user. */
    user?: Partial<UserArgs>;
    /** Of each role assignment. */
    roleAssignment?: Partial<RoleAssignmentArgs>;
    /** Of the application credential. */
    applicationCredential?: Partial<ApplicationCredentialArgs>;
    /** Of the provider, such as its `authUrl`, which by default comes from the administrator's catalog. */
    provider?: Partial<ProviderArgs>;
  };
}

export interface TenantQuotas {
  /** Nova's, such as `{ instances: 20, cores: 40 }`. */
  compute?: Omit<QuotaSetV2Args, "projectId">;
  /** Neutron's, such as `{ floatingip: 4 }`. */
  network?: Omit<QuotaV2Args, "projectId">;
  /** Cinder's, such as `{ gigabytes: 500 }`. */
  volume?: Omit<QuoteSetV3Args, "projectId">;
  /** Octavia's, such as `{ loadbalancer: 2 }`. */
  loadBalancer?: Omit<QuotaArgs, "projectId">;
}

const tenantArgs = is.fields<TenantArgs>(
  {
    password: is.required(is.text),
    roles: is.listOf(is.plainText),
    quotas: is.fields<TenantQuotas>({
      compute: is.argumentsOf(QuotaSetV2),
      network: is.argumentsOf(QuotaV2),
      volume: is.argumentsOf(QuoteSetV3),
      loadBalancer: is.argumentsOf(Quota),
    }),
    applicationCredential: is.flag,
    domain: is.fields({ id: is.required(is.text), name: is.required(is.text) }),
    projectId: is.text,
    userId: is.text,
    overrides: is.fields({
      project: is.argumentsOf(Project),
      user: is.argumentsOf(User),
      roleAssignment: is.argumentsOf(RoleAssignment),
      applicationCredential: is.argumentsOf(ApplicationCredential),
      provider: is.argumentsOf(Provider),
    }),
  },
  ({ roles, projectId, userId }) =>
    roles?.length === 0 && !(projectId && userId) && "roles is empty, but a user needs one to log in.",
  ({ projectId, overrides }) =>
    projectId && overrides?.project && "overrides.project cannot change an existing project.",
  ({ userId, overrides }) => userId && overrides?.user && "overrides.user cannot change an existing user.",
  environmentProblems,
);

/** A project with a user, roles and quotas, made by an administrator, and a provider that works in it as that user. */
export class Tenant extends pulumi.ComponentResource {
  /** Logs in to the project as the user, once its roles and quotas are there. Give it to the other components. */
  readonly provider: Provider;
  /** The project. */
  readonly project: Project;
  /** The user. */
  readonly user: User;
  /** The user's role assignments, by the role's name. */
  readonly roles: Readonly<Record<string, RoleAssignment>>;
  /** The quotas that were given. */
  readonly quotas: {
    /** Nova's. */
    readonly compute?: QuotaSetV2;
    /** Neutron's. */
    readonly network?: QuotaV2;
    /** Cinder's. */
    readonly volume?: QuoteSetV3;
    /** Octavia's. */
    readonly loadBalancer?: Quota;
  };
  /** The application credential, with its `id` and `secret`. Keystone deletes it when the user loses a role. */
  readonly applicationCredential?: ApplicationCredential;

  constructor(name: string, args: TenantArgs, opts?: pulumi.ComponentResourceOptions) {
    is.checkArguments("Tenant", name, args, tenantArgs);
    super("keelson:openstack:Tenant", name, {}, opts);
    const { roles = ["member"], quotas = {}, domain = { id: "default", name: "Default" }, overrides } = args;
    const password = pulumi.secret(overrides?.user?.password ?? args.password);
    const own = { parent: this };
    this.project = args.projectId
      ? Project.get(name, args.projectId, undefined, own)
      : new Project(name, { domainId: domain.id, ...overrides?.project }, own);
    const projectId = this.project.id;
    const userArgs = {
      domainId: domain.id,
      defaultProjectId: projectId,
      password,
      ignoreChangePasswordUponFirstUse: true,
    };
    this.user = args.userId
      ? User.get(name, args.userId, undefined, own)
      : new User(name, { ...userArgs, ...overrides?.user }, own);

    const assignments = [...new Set(roles)].map((role) => {
      const grant = { projectId, userId: this.user.id, roleId: getRoleOutput({ name: role }, own).id };
      return [role, new RoleAssignment(`${name}-${role}`, { ...grant, ...overrides?.roleAssignment }, own)] as const;
    });
    this.roles = Object.fromEntries(assignments);
    this.quotas = {
      compute: quotas.compute && new QuotaSetV2(name, { ...quotas.compute, projectId }, own),
      network: quotas.network && new QuotaV2(name, { ...quotas.network, projectId }, own),
      volume: quotas.volume && new QuoteSetV3(name, { ...quotas.volume, projectId }, own),
      loadBalancer: quotas.loadBalancer && new Quota(name, { ...quotas.loadBalancer, projectId }, own),
    };

    const settings = { ...connectionOf(this), ...loginOf(this.user, domain.name), password, tenantId: projectId };
    const dependsOn = [...Object.values(this.roles), ...Object.values(this.quotas).flatMap((quota) => quota ?? [])];
    this.provider = new Provider(name, { ...settings, ...overrides?.provider }, { ...own, dependsOn });
    this.applicationCredential = args.applicationCredential
      ? new ApplicationCredential(name, { ...overrides?.applicationCredential }, { ...own, provider: this.provider })
      : undefined;
    this.registerOutputs({ projectId, userName: this.user.name });
  }
}
