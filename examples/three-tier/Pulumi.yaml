name: three-tier-example
description: A three-tier application from the OpenStack components
runtime: nodejs
