// A browser may clear a site's storage, as Safari does after a week without a visit, unless it agrees not to.

let hasAsked = false;

/** Some browsers ask the visitor, so this is for when there is work worth keeping. */
export function askToPersist(): void {
  // Newer browsers only.
  if (!hasAsked) globalThis.navigator?.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}

export async function isPersistent(): Promise<boolean> {
  // Newer browsers only.
  return (await globalThis.navigator?.storage?.persisted?.().catch(() => false)) ?? false;
}
