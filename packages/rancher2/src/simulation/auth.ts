import { simulate, type Simulation } from "@keelson/utilities";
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

const TYPES = {
  activeDirectoryConfig: AuthConfigActiveDirectory,
  adfsConfig: AuthConfigAdfs,
  azureADConfig: AuthConfigAzureAd,
  cognitoConfig: AuthConfigCognito,
  freeIpaConfig: AuthConfigFreeIpa,
  genericOIDCConfig: AuthConfigGenericOidc,
  githubConfig: AuthConfigGithub,
  githubAppConfig: AuthConfigGithubapp,
  keyCloakConfig: AuthConfigKeycloak,
  keyCloakOIDCConfig: AuthConfigKeycloakOidc,
  oktaConfig: AuthConfigOkta,
  openLdapConfig: AuthConfigOpenLdap,
  pingConfig: AuthConfigPing,
};

/** Each login provider exists once, and is named by its id. */
export const auth: readonly Simulation[] = Object.entries(TYPES).map(([type, of]) =>
  simulate(of, ({ id }) => ({ name: id, type })),
);
