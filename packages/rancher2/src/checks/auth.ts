import { check, type Check, type NodeOf } from "@keelson/utilities";
import { AuthConfigActiveDirectory } from "../authConfigActiveDirectory";
import { AuthConfigAdfs } from "../authConfigAdfs";
import { AuthConfigAzureAd } from "../authConfigAzureAd";
import { AuthConfigCognito } from "../authConfigCognito";
import { AuthConfigFreeIpa } from "../authConfigFreeIpa";
import { AuthConfigGenericOidc } from "../authConfigGenericOidc";
import { AuthConfigGithub } from "../authConfigGithub";
import { AuthConfigGithubapp } from "../authConfigGithubapp";
import { AuthConfigKeycloak } from "../authConfigKeycloak";
import { AuthConfigKeycloakOidc } from "../authConfigKeycloakOidc";
import { AuthConfigOkta } from "../authConfigOkta";
import { AuthConfigOpenLdap } from "../authConfigOpenLdap";
import { AuthConfigPing } from "../authConfigPing";
import { User } from "../user";
import { plugin, webhook } from "./sources";

export const LOGIN_PROVIDERS = [
  AuthConfigActiveDirectory,
  AuthConfigAdfs,
  AuthConfigAzureAd,
  AuthConfigCognito,
  AuthConfigFreeIpa,
  AuthConfigGenericOidc,
  AuthConfigGithub,
  AuthConfigGithubapp,
  AuthConfigKeycloak,
  AuthConfigKeycloakOidc,
  AuthConfigOkta,
  AuthConfigOpenLdap,
  AuthConfigPing,
];

const enabledAt = ({ provider, inputs }: NodeOf<(typeof LOGIN_PROVIDERS)[number]>): string | undefined =>
  inputs.enabled === false ? undefined : provider;

export const auth: readonly Check[] = [
  ...LOGIN_PROVIDERS.flatMap((of) => [
    check({
      rule: "rancher2/nobody-allowed",
      severity: "error",
      summary: "A login provider that restricts access says who is allowed.",
      fix: 'Set allowedPrincipalIds, or set accessMode to "unrestricted".',
      source: plugin("structure_auth_config_github.go: expandAuthConfigGithub, and its siblings"),
      of,
      find: (config) =>
        ["required", "restricted"].includes(config.inputs.accessMode ?? "") &&
        !config.inputs.allowedPrincipalIds?.length && {
          path: "allowedPrincipalIds",
          message: `It is needed when accessMode is ${config.show("accessMode")}.`,
        },
    }),
    check({
      rule: "rancher2/two-login-providers",
      severity: "error",
      summary: "One external login provider is enabled at a time.",
      fix: "Set enabled to false on the other one, in an earlier update.",
      source: plugin("config.go: CheckAuthConfigEnabled"),
      of,
      clash: true,
      find(config, graph) {
        const firsts = LOGIN_PROVIDERS.map((Class) => graph.having(Class, enabledAt, enabledAt(config))[0]);
        const other = firsts.find((first) => first && first.order < config.order);
        return other && { path: "enabled", message: `${other.label} is enabled too.` };
      },
    }),
  ]),
  check({
    rule: "rancher2/password-is-username",
    severity: "error",
    summary: "A user's password differs from the username.",
    fix: "Choose another password.",
    source: webhook("core/v1/secret/mutator.go"),
    of: User,
    find: ({ inputs }) =>
      inputs.password === inputs.username && { path: "password", message: "Rancher refuses this password." },
  }),
  check({
    rule: "rancher2/short-password",
    severity: "warning",
    summary: "A user's password has the 12 characters that Rancher asks for by default.",
    fix: "Choose a longer one.",
    source: webhook("core/v1/secret/mutator.go"),
    of: User,
    find: ({ inputs }) =>
      inputs.password.length < 12 && {
        path: "password",
        message: "Rancher refuses it unless password-min-length is lowered.",
      },
  }),
];
