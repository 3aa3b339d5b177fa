// What records call the two sides.
import type { Player } from '../games/ruleset.js';

/** Which player has the light pieces depends on the game. */
export type Side = Player | 'light' | 'dark';

const SIDES: readonly (readonly [Side, RegExp])[] = [
  ['p1', /^(?:p1|player ?1|first(?: player)?|attackers?)$/i],
  ['p2', /^(?:p2|player ?2|second(?: player)?|defenders?)$/i],
  ['light', /^(?:white|light)$/i],
  ['dark', /^(?:black|dark)$/i],
];

export function sideNamed(name: string): Side | undefined {
  return SIDES.find(([, pattern]) => pattern.test(name))?.[0];
}

/** Whether a side is named by the order of play, so that `p1` means whoever begins. */
export function isOrdinal(name: string): boolean {
  return /^(?:first|second|player)/i.test(name);
}
