name: platform-example
description: Kubernetes on OpenStack through Rancher, PostgreSQL on UpCloud and a batch job on Nomad
runtime: nodejs
