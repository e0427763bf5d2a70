import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

export const settings = {
  zone: config.get("zone") ?? "fi-hel2",
  serverPlan: config.get("serverPlan") ?? "1xCPU-1GB",
  serverCount: config.getNumber("serverCount", { min: 1 }) ?? 2,
  databasePlan: config.get("databasePlan") ?? "1x1xCPU-2GB-25GB",
  databaseName: config.get("databaseName") ?? "shop",
  databasePassword: config.getSecret("databasePassword"),
  sshPublicKey: config.get("sshPublicKey"),
  adminAddress: config.get("adminAddress"),
};

export const labels = { stack: pulumi.getStack() };
