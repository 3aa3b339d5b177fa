import { findChromium } from '../../scripts/chromium.ts';

/** Runs once before all tests, so that no two of them install a browser at the same time. */
export function setup() {
  findChromium();
}
