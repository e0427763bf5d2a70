config:
  nomad-example:namespace: shop
  nomad-example:webCount: 2
