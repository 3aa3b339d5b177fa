// A ruleset's board and what stands on it, whatever its family.
import { type Message, formatMessage } from '../locales/message.js';
import { familyOf } from './families/index.js';
import { readLayout, writeLayout } from './layout.js';
import type { Piece, Point } from './points.js';
import type { Ruleset } from './ruleset.js';
import type { Symmetry } from './symmetry.js';

/** All points by rank, and by letter within a rank. */
export function pointsOf(ruleset: Ruleset): Point[] {
  return familyOf(ruleset).points(ruleset);
}

/** Reads a layout such as `/3t3/…/`, and calls `fail` with the reason if it doesn't fit the board. */
export function parseLayout(
  ruleset: Ruleset,
  text: string,
  fail: (reason: Message) => never,
): Map<string, Piece> {
  return readLayout(pointsOf(ruleset), familyOf(ruleset).letters, text, fail);
}

export function formatLayout(ruleset: Ruleset, pieces: ReadonlyMap<string, Piece>): string {
  return writeLayout(pointsOf(ruleset), familyOf(ruleset).letters, pieces);
}

/** The pieces on the board before the first move of a valid ruleset. */
export function startingPieces(ruleset: Ruleset): Map<string, Piece> {
  const { layout } = familyOf(ruleset).start(ruleset);
  if (!layout) return new Map();
  return parseLayout(ruleset, layout, (reason) => {
    throw new Error(formatMessage(reason));
  });
}

export function startingHand(ruleset: Ruleset): number {
  return familyOf(ruleset).start(ruleset).hand;
}

/** Whether a player with pieces in hand must place one, so that one hand fixes the other. */
export function mustPlace(ruleset: Ruleset): boolean {
  return !familyOf(ruleset).movesWhilePlacing?.(ruleset);
}

const symmetries = new WeakMap<Ruleset, readonly Symmetry[]>();

export function symmetriesOf(ruleset: Ruleset): readonly Symmetry[] {
  const found = symmetries.get(ruleset) ?? familyOf(ruleset).symmetries(ruleset);
  symmetries.set(ruleset, found);
  return found;
}
