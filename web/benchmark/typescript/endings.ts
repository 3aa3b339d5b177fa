// Passes, blocks, repetition and the lack of progress.
import { Ending, MAX_HISTORY, MAX_PLY, NOBODY, PASS, WINNER_SHIFT } from '../../../assembly/abi.js';
import { MAX_QUIET_TURNS } from '../../games/result.js';
import { At, type Kernel, moves, stack } from './kernel.js';

/** The keys of the game's positions and then of the line being searched, two words each. */
const seen = new Int32Array(2 * (MAX_HISTORY + MAX_PLY + 8));
const game = { played: 0, hasRepeated: false };

const DRAWN = Ending.NoProgress | (NOBODY << WINNER_SHIFT);

export function won(side: number): number {
  return Ending.TooFewPieces | (side << WINNER_SHIFT);
}

/** Returns the next position. */
export function play(kernel: Kernel, position: number, move: number): number {
  const next = position + At.Next;
  if (move !== PASS) {
    kernel.play(position, move);
    return next;
  }
  kernel.playNull(position);
  stack[next + At.AfterPass] = 1;
  if (stack[position + At.AfterPass]) stack[next + At.Outcome] = DRAWN;
  return next;
}

/** In both games a player who cannot move passes. */
export function legalMoves(kernel: Kernel, position: number, list: number): number {
  const end = kernel.generate(position, list);
  if (end !== list) return end;
  moves[list] = PASS;
  return list + 1;
}

/** Notes the game's earlier positions, and the one in the stack's first slot. */
export function rememberGame(history: BigUint64Array): void {
  const all = new BigUint64Array(seen.buffer, 0, history.length + 1);
  all.set(history);
  game.played = history.length;
  remember(0, 0);
  game.hasRepeated = new Set(all).size < all.length;
}

export function remember(position: number, ply: number): void {
  seen[2 * (game.played + ply)] = stack[position + At.KeyLow]!;
  seen[2 * (game.played + ply) + 1] = stack[position + At.KeyHigh]!;
}

export function mayRepeat(quietTurns: number, ply: number): boolean {
  return game.hasRepeated && quietTurns >= ply;
}

/** Whether the draw rules end the game here. */
export function isDrawn(position: number, ply: number): boolean {
  const quietTurns = stack[position + At.QuietTurns]!;
  if (quietTurns < 4) return false;
  const { played } = game;
  const low = stack[position + At.KeyLow]!;
  const oldest = Math.max(0, played + ply - quietTurns);
  let wasSeen = false;
  for (let index = played + ply - 4; index >= oldest; index -= 2) {
    if (seen[2 * index] !== low || seen[2 * index + 1] !== stack[position + At.KeyHigh]) continue;
    if (wasSeen || index > played) return true;
    wasSeen = true;
  }
  return quietTurns >= MAX_QUIET_TURNS;
}
