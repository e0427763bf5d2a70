config:
  platform-example:externalNetwork: public
  platform-example:image: ubuntu-24.04
  platform-example:flavor: m1.large
  platform-example:workerCount: 2
  platform-example:databaseZone: fi-hel2
