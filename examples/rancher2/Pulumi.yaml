name: rancher2-example
description: A team's project, access and application on Rancher
runtime: nodejs
