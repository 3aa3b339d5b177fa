// What an evaluation is fitted to: the games of self-play.
import { NO_MOVE, SCORE_SCALE } from '../../assembly/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import { type PlayedGame, readGames } from './self-play.js';
import { MAX_SAMPLES, type Trainer } from './trainer.js';

export interface Lessons {
  readonly atMost: number;
  /** Turns them into samples, and returns how many. */
  give(trainer: Trainer): number;
}

/** A position's target is this much the next position's target, and for the rest its own search. */
const HINDSIGHT = 0.8;

/** The oldest games are left out if there is no room for all. */
export function lessonsOfGames(game: Game, files: readonly Uint8Array[]): Lessons {
  const games = files.flatMap(readGames);
  let atMost = 0;
  const first = 1 + games.findLastIndex(({ length }) => (atMost += length) > MAX_SAMPLES);
  const start = game.encoded.position;
  return {
    atMost: Math.min(atMost, MAX_SAMPLES),
    give({ instance, wasm }) {
      let count = 0;
      for (const played of games.slice(first)) {
        instance.position = start;
        targetsOf(played, game.turn === 'p1').forEach((target, turn) => {
          if (played.best(turn) !== NO_MOVE) count += wasm.keep(count, target, played.best(turn));
          wasm.play(played.move(turn));
        });
      }
      return count;
    },
  };
}

/** The mover's expected score at each turn, worked back from the result. */
function targetsOf(game: PlayedGame, p1Starts: boolean): number[] {
  const targets = Array.from({ length: game.length }, () => 0);
  let next = game.scoreOf(game.length % 2 === 0 ? p1Starts : !p1Starts);
  for (let turn = game.length - 1; turn >= 0; turn--) {
    const searched = 1 / (1 + Math.exp(-game.score(turn) / SCORE_SCALE));
    // What follows a random move says nothing of the position before it.
    const hindsight = game.move(turn) === game.best(turn) ? HINDSIGHT : 0;
    next = targets[turn] = hindsight * (1 - next) + (1 - hindsight) * searched;
  }
  return targets;
}
