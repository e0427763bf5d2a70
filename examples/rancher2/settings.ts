import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

export const settings = {
  cluster: config.get("cluster") ?? "local",
  team: config.get("team") ?? "shop",
  environments: config.getObject<string[]>("environments") ?? ["staging", "production"],
  replicas: config.getNumber("replicas", { min: 1 }) ?? 2,
  deployerPassword: config.getSecret("deployerPassword"),
};
