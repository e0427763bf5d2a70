/** Where a rule comes from: the plugin, Rancher 2.14 or its admission webhook, or Kubernetes. */

export const plugin = (place: string): string => `terraform-provider-rancher2, rancher2/${place}`;

export const rancher = (place: string): string => `rancher, pkg/${place}`;

export const webhook = (place: string): string => `rancher/webhook, pkg/resources/${place}`;

export const kubernetes = (place: string): string => `kubernetes, pkg/apis/${place}`;
