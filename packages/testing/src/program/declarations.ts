import { CallSite } from "@keelson/utilities";
import type * as pulumi from "@pulumi/pulumi";
import type { Declaration } from "../engine/records";
import type { Output } from "./watch";
import { asWritten } from "./written";

export interface Listener {
  /** Whether the program has sent a request for a lookup. */
  hasLookedUp(): boolean;
  declare(urn: string, declaration: Declaration): void;
}

/**
 * A transformation is the one place where Pulumi shows each resource while the user's frames are on the stack.
 * Call this once the root resource exists.
 */
export function watchDeclarations(sdk: typeof pulumi, listener: Listener): void {
  let count = 0;
  sdk.runtime.registerStackTransformation(({ resource, props, opts }) => {
    if (opts.urn) return undefined;
    const written = listener.hasLookedUp() ? undefined : asWritten(props);
    const declaration = { instance: resource, site: new CallSite(), order: ++count, written };
    // The URN's Output exists once the constructor has returned. Pulumi itself reports a failure.
    queueMicrotask(() => {
      const urn = resource.urn as unknown as Output | undefined;
      urn?.promise().then(
        (known) => listener.declare(known as string, declaration),
        () => undefined,
      );
    });
    return undefined;
  });
}
