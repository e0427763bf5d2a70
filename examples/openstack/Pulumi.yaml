name: openstack-example
description: Web servers behind a load balancer on OpenStack
runtime: nodejs
