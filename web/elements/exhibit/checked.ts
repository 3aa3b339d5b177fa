import { checkOption } from '../../games/checks.js';
import { say } from '../../locales/en/exhibit.js';
import type { Board } from '../extension.js';

const MOST_SECONDS = 86_400;

/** Reads an attribute that the game does not depend on: a wrong one is shown, and counts as not set. */
export function checked<T>({ notices }: Board, name: string, read: () => T): T | undefined {
  try {
    const value = read();
    notices.clear(name);
    return value;
  } catch (error) {
    notices.fail(name, error);
    return undefined;
  }
}

export function toMilliseconds(name: string, seconds: unknown, least: number): number {
  const value = /^\s*\d*\.?\d+\s*$/.test(String(seconds)) ? Number(seconds) : NaN;
  return value >= least && value <= MOST_SECONDS
    ? 1000 * value
    : checkOption.expected(name, say('seconds', { least, most: MOST_SECONDS }), seconds);
}
