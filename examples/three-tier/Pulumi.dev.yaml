config:
  three-tier-example:office: 192.0.2.0/24
  three-tier-example:image: ubuntu-24.04
  three-tier-example:flavor: m1.small
