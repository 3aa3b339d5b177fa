/** No search waits longer than this for anything. */
export const LONGEST_WAIT_MS = 3000;
