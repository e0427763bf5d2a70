name: upcloud-example
description: Web servers, a load balancer and PostgreSQL on UpCloud
runtime: nodejs
