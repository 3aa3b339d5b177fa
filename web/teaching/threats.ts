// What a player could do at once. Every answer comes from trying the moves under the real rules.
import type { Game, Turn } from '../engine/rules/game.js';
import type { Result } from '../games/result.js';

export interface Try extends Turn {
  readonly result: Result | null;
}

export function after(game: Game, ...moves: readonly string[]): Game {
  const next = game.clone();
  for (const move of moves) next.play(move);
  return next;
}

/** Every legal move, with what it does. */
export function triesOf(game: Game): Try[] {
  const copy = game.clone();
  return game.legalMoves().map((move) => {
    const tried = { ...copy.play(move), result: copy.result };
    copy.undo();
    return tried;
  });
}

/** What the player who is waiting could do if the other made no move. */
export function threatsOf(game: Game): Try[] {
  return game.result ? [] : triesOf(game.afterNullMove);
}

export function wins({ result, player }: Try): boolean {
  return result?.winner === player;
}

export function captures({ captures: taken }: Turn): boolean {
  return taken.length > 0;
}

export function closesMill(turn: Turn): boolean {
  return captures(turn) && turn.rows.length > 0;
}

/** The points that these turns go to, each once. */
export function targetsOf(turns: readonly Turn[]): string[] {
  return [...new Set(turns.flatMap(({ to }) => to ?? []))];
}

/** These turns without their removals, each once. */
export function movesOf(turns: readonly Turn[]): string[] {
  return [...new Set(turns.map(({ move }) => withoutRemoval(move)))];
}

export function victimsOf(turns: readonly Turn[]): string[] {
  return [...new Set(turns.flatMap((turn) => turn.captures))];
}

/** Whether the king can escape after every reply. */
export function isEscapeSure(game: Game): boolean {
  return game.legalMoves().every((move) => after(game, move).escapes().length > 0);
}

export function withoutRemoval(move: string): string {
  return move.replace(/x.*/, '');
}
