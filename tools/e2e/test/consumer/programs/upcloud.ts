import * as pulumi from "@pulumi/pulumi";
import * as upcloud from "@upcloud/pulumi-upcloud";
import { Same } from "./same";

export const disk = new upcloud.Storage("disk", { title: "data", zone: "fi-hel1", size: 10 });

export const typed: Same<typeof disk.size, pulumi.Output<number>> = true;
