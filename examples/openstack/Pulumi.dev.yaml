config:
  openstack-example:externalNetwork: public
  openstack-example:image: ubuntu-24.04
  openstack-example:flavor: m1.small
  openstack-example:serverCount: 2
