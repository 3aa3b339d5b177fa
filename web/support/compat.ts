// The few built-ins that we want though the oldest supported browsers lack them. The page's own
// globals are never patched.

/** `list.at(-1)`. */
export function lastOf<T>(list: ArrayLike<T>): T | undefined {
  return list[list.length - 1];
}

export function hasOwn(object: object, key: PropertyKey): boolean {
  return Object.prototype.hasOwnProperty.call(object, key);
}

export function abortReason(signal: AbortSignal | undefined): unknown {
  const { reason } = (signal ?? {}) as { reason?: unknown };
  return reason ?? new DOMException('The operation was aborted.', 'AbortError');
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortReason(signal);
}
