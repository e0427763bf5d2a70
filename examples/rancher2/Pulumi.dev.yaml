config:
  rancher2-example:cluster: local
  rancher2-example:team: shop
