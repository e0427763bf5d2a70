/**
 * This folder holds every use of something that @pulumi/pulumi does not declare. The peer range is open, so each file
 * verifies what it assumes, once and at first use.
 */

/** The error for a Pulumi of which `assumption` is not true. */
export function unsupported(assumption: string, cause?: unknown): Error {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only a failure needs it
  const { version } = require("@pulumi/pulumi/package.json") as { version: string };
  return new Error(
    `Keelson does not work with @pulumi/pulumi ${version}: it relies on this, which no longer holds: ${assumption}. ` +
      "Upgrade Keelson, or install an earlier @pulumi/pulumi.",
    { cause },
  );
}

/** Gives a function that throws unless `holds`. Once that has been true, it is not asked again. */
export function assumption(text: string, holds: () => boolean): () => void {
  let isVerified = false;
  return () => {
    try {
      isVerified ||= holds();
    } catch (error) {
      throw unsupported(text, error);
    }
    if (!isVerified) throw unsupported(text);
  };
}
