// What a source that runs in a worker must know of a game.
import { MAX_QUIET_TURNS } from '../../games/result.js';
import type { Game } from '../rules/game.js';
import { type MillPosition, positionOf } from './position.js';
import type { ProbeOptions } from './source.js';

/** Positions by whose turn it is in them, as the player to move sees it. */
export interface ByTurn {
  readonly ownTurn: readonly MillPosition[];
  readonly foeTurn: readonly MillPosition[];
}

export interface Question extends Omit<ProbeOptions, 'signal'> {
  readonly position: MillPosition;
  /** The turns left before the limit on quiet turns draws the game. */
  readonly turnsLeft: number;
  /** The positions since the last placement or removal. */
  readonly seen: ByTurn;
  /** The positions whose next occurrence draws the game. */
  readonly avoided: ByTurn;
}

export function questionOf(game: Game, { prefers, timeMs }: ProbeOptions): Question {
  const { drawRules, ruleset, quietTurns, turn } = game;
  const counts = new Map<bigint, { position: MillPosition; isOwn: boolean; count: number }>();
  const earlier = game.clone();
  do {
    const count = 1 + (counts.get(earlier.hash)?.count ?? 0);
    counts.set(earlier.hash, {
      position: positionOf(earlier),
      isOwn: earlier.turn === turn,
      count,
    });
  } while (earlier.quietTurns > 0 && earlier.undo());
  const stood = (times: number): ByTurn => {
    const found = [...counts.values()].filter(({ count }) => count >= times);
    return {
      ownTurn: found.flatMap(({ isOwn, position }) => (isOwn ? position : [])),
      foeTurn: found.flatMap(({ isOwn, position }) => (isOwn ? [] : position)),
    };
  };
  const repeats = drawRules && ruleset.repetition !== 'ignored';
  return {
    position: positionOf(game),
    prefers,
    timeMs,
    turnsLeft: drawRules ? MAX_QUIET_TURNS - quietTurns : Infinity,
    seen: stood(1),
    avoided: stood(repeats ? ruleset.repetitionAt - 1 : Infinity),
  };
}
