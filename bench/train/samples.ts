// What an evaluation is fitted to: the games of self-play, or the exact values of a solved game.
import { NO_MOVE, Piece, SCORE_SCALE } from '../../assembly/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import { countBits } from '../../web/engine/exact/position.js';
import { RECORD_BYTES, WIN_VALUE } from '../solve/samples.js';
import { type PlayedGame, readGames } from './self-play.js';
import type { Trainer } from './trainer.js';

/** Positions that are alike, such as those of one game. They are held out together or not at all. */
export interface Episode {
  readonly length: number;
  /** Sets each position up in turn, and calls `keep` with the mover's expected score and the best move. */
  replay(trainer: Trainer, keep: (target: number, best: number) => void): void;
}

/** TD(λ): the weight of the next position's target. The rest comes from the position's own search. */
const LAMBDA = 0.8;
const RECORDS_PER_EPISODE = 64;

export function episodesOfGames(game: Game, files: readonly Uint8Array[]): Episode[] {
  const start = game.encoded.position;
  return files.flatMap(readGames).map((played) => ({
    length: played.length,
    replay({ instance, wasm }, keep) {
      instance.position = start;
      targetsOf(played, game.turn === 'p1').forEach((target, turn) => {
        if (played.best(turn) !== NO_MOVE) keep(target, played.best(turn));
        wasm.play(played.move(turn));
      });
    },
  }));
}

/** `records` are those of `recordOf`. */
export function episodesOfValues(records: Buffer): Episode[] {
  const bytes = RECORDS_PER_EPISODE * RECORD_BYTES;
  return Array.from({ length: Math.ceil(records.length / bytes) }, (_, index) => {
    const part = records.subarray(index * bytes, (index + 1) * bytes);
    return {
      length: part.length / RECORD_BYTES,
      replay({ wasm }, keep) {
        for (let at = 0; at < part.length; at += RECORD_BYTES) {
          wasm.clear(Piece.P1, 0);
          for (const side of [Piece.P1, Piece.P2]) {
            for (let bits = part.readUInt32LE(at + 4 * side); bits; bits &= bits - 1)
              wasm.put(countBits((bits & -bits) - 1), side);
            wasm.setHand(side, part.readUInt8(at + 8 + side));
          }
          keep(part.readUInt8(at + 10) / WIN_VALUE, NO_MOVE);
        }
      },
    };
  });
}

/** The mover's expected score at each turn, worked back from the result. */
function targetsOf(game: PlayedGame, p1Starts: boolean): number[] {
  const targets = Array.from({ length: game.length }, () => 0);
  let next = game.scoreOf(game.length % 2 === 0 ? p1Starts : !p1Starts);
  for (let turn = game.length - 1; turn >= 0; turn--) {
    const searched = 1 / (1 + Math.exp(-game.score(turn) / SCORE_SCALE));
    // What follows a random move says nothing of the position before it.
    const lambda = game.move(turn) === game.best(turn) ? LAMBDA : 0;
    next = targets[turn] = lambda * (1 - next) + (1 - lambda) * searched;
  }
  return targets;
}
