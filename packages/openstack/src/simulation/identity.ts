import { simulate } from "@keelson/utilities";
import { getAuthScope } from "../identity/getAuthScope";
import { Project } from "../identity/project";
import { setting } from "./account";

export const identity = [
  // A project at the top has its domain as its parent.
  simulate(Project, ({ parentId, domainId }, cloud) => {
    const domain = domainId || cloud.find(Project, parentId)?.domainId || cloud.guess("default");
    return { domainId: domain, parentId: parentId || domain };
  }),

  simulate(getAuthScope, ({ name, setTokenId }, cloud) => ({
    id: name,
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
    ...(setTokenId ? {} : { tokenId: "" }),
  })),
];
