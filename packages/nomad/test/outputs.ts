import * as pulumi from "@pulumi/pulumi";

export const valueOf = <T>(output: pulumi.Output<T>): Promise<T> => (output as any).promise();

/** An Output as a resource's property is, which in a preview may not be known. */
export function outputOf(value: unknown, { known = true, resources = [] as object[] } = {}): pulumi.Output<any> {
  const [isKnown, isSecret] = [Promise.resolve(known), Promise.resolve(false)];
  return new (pulumi.Output as any)(resources, Promise.resolve(value), isKnown, isSecret, Promise.resolve(resources));
}
