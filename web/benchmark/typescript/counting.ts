// Perft, random play, and the network over a tree.
import { PASS } from '../../../assembly/abi.js';
import { legalMoves, play } from './endings.js';
import { At, type Kernel, moves, stack } from './kernel.js';
import { networkScore } from './network.js';
import { seedQuickly } from './random.js';

export function perftCounting(
  kernel: Kernel,
  position: number,
  depth: number,
  list: number,
): number {
  if (stack[position + At.Outcome]) return 0;
  if (depth === 1) return kernel.countMoves(position, list) || 1;
  const end = legalMoves(kernel, position, list);
  let total = 0;
  for (let at = list; at < end; at++)
    total += perftCounting(kernel, play(kernel, position, moves[at]!), depth - 1, end);
  return total;
}

export function perftPlaying(
  kernel: Kernel,
  position: number,
  depth: number,
  list: number,
): number {
  if (stack[position + At.Outcome]) return 0;
  const end = legalMoves(kernel, position, list);
  let total = 0;
  for (let at = list; at < end; at++) {
    const next = play(kernel, position, moves[at]!);
    total += depth === 1 ? 1 : perftPlaying(kernel, next, depth - 1, end);
  }
  return total;
}

export function sumNetworkScores(
  kernel: Kernel,
  position: number,
  depth: number,
  list: number,
): number {
  if (depth === 0) return networkScore(kernel, position);
  if (stack[position + At.Outcome]) return 0;
  const end = legalMoves(kernel, position, list);
  let total = 0;
  for (let at = list; at < end; at++)
    total += sumNetworkScores(kernel, play(kernel, position, moves[at]!), depth - 1, end);
  return total;
}

/** The turns of `games` random games from the stack's first position. */
export function playouts(kernel: Kernel, games: number, maxTurns: number, seed: number): number {
  seedQuickly(seed);
  let total = 0;
  for (; games > 0; games--) total += playout(kernel, maxTurns);
  return total;
}

function playout(kernel: Kernel, maxTurns: number): number {
  let position = 0;
  let turns = 0;
  for (; !stack[position + At.Outcome] && turns < maxTurns; turns++) {
    // The stack is shorter than a game.
    if (!(turns & 63)) {
      stack.copyWithin(At.Next, position, position + At.Next);
      position = At.Next;
    }
    position = play(kernel, position, kernel.randomMove(position) || PASS);
  }
  return turns;
}
