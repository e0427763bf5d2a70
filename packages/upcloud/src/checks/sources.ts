/** Where a rule comes from. UpCloud's API is closed, so its side is known from the codes with which it refuses. */

export const plugin = (place: string): string => `terraform-provider-upcloud, internal/service/${place}`;

export const api = (code: string): string => `upcloud-go-api, upcloud/error_codes.go: ${code}`;
