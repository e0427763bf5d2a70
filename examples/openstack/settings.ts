import * as pulumi from "@pulumi/pulumi";

const config = new pulumi.Config();

export const settings = {
  externalNetwork: config.get("externalNetwork") ?? "public",
  subnetCidr: config.get("subnetCidr") ?? "10.10.0.0/24",
  image: config.get("image") ?? "ubuntu-24.04",
  flavor: config.get("flavor") ?? "m1.small",
  serverCount: config.getNumber("serverCount", { min: 1 }) ?? 2,
  volumeSize: config.getNumber("volumeSize", { min: 1 }) ?? 10,
  sshPublicKey: config.get("sshPublicKey"),
};
