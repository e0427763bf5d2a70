import * as pulumi from "@pulumi/pulumi";
import * as rancher2 from "@pulumi/rancher2";
import { Same } from "./same";

export const project = new rancher2.Project("project", { clusterId: "local" });

export const typed: Same<typeof project.clusterId, pulumi.Output<string>> = true;
