import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

export const settings = {
  externalNetwork: config.get("externalNetwork") ?? "public",
  image: config.get("image") ?? "ubuntu-24.04",
  flavor: config.get("flavor") ?? "m1.large",
  workerCount: config.getNumber("workerCount", { min: 1 }) ?? 2,
  kubernetesVersion: config.get("kubernetesVersion") ?? "v1.33.5+rke2r1",
  databaseZone: config.get("databaseZone") ?? "fi-hel2",
  databasePlan: config.get("databasePlan") ?? "1x1xCPU-2GB-25GB",
  databaseName: config.get("databaseName") ?? "shop",
  nomadEgressCidrs: config.getObject<string[]>("nomadEgressCidrs") ?? [],
};
