import { simulate } from "@keelson/utilities";
import { ApplicationCredential } from "../identity/applicationCredential";
import { Ec2CredentialV3 } from "../identity/ec2CredentialV3";
import { getAuthScope } from "../identity/getAuthScope";
import { Project } from "../identity/project";
import { setting, userOf } from "./account";

export const identity = [
  // A project at the top has its domain as its parent.
  simulate(Project, ({ parentId, domainId }, cloud) => {
    const domain = domainId || cloud.find(Project, parentId)?.domainId || cloud.guess("default");
    return { domainId: domain, parentId: parentId || domain };
  }),

  simulate(ApplicationCredential, ({ accessRules }, cloud) => ({
    accessRules: accessRules?.map((_, at) => ({ id: cloud.make(`rule ${at}`, "<hex:32>") })),
  })),

  simulate(Ec2CredentialV3, ({ userId }, cloud) => ({
    userId: userId || userOf(cloud),
    access: cloud.make("access", "<hex:32>"),
    secret: cloud.make("secret", "<hex:32>"),
    trustId: "",
  })),

  simulate(getAuthScope, ({ name, setTokenId }, cloud) => ({
    id: name,
    userId: userOf(cloud),
    domainId: "",
    domainName: "",
    projectName: setting(cloud, "tenantName"),
    userName: setting(cloud, "userName"),
    roles: [{ roleName: cloud.guess("member") }],
    serviceCatalogs: [
      {
        type: "identity",
        name: "keystone",
        endpoints: [{ url: setting(cloud, "authUrl") ?? cloud.guess("https://keystone.example.com:5000/v3") }],
      },
    ],
    tokenId: setTokenId ? undefined : null,
  })),
];
