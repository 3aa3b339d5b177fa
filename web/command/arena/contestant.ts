import type { Game } from '../../boardlore-engine.js';

export interface Contestant {
  newGame?(): Promise<void>;
  /** Comes before each `choose`, and does not count as thinking. */
  prepare?(game: Game): Promise<void>;
  /** A turn word, legal or not. Rejects with a `Forfeit` if the engine crashes or hangs. */
  choose(game: Game, seed: number): Promise<string>;
  close(): void;
}

/** What an engine may spend on a move. */
export type Budget =
  { readonly timeMs: number } | { readonly nodes: number } | { readonly depth: number };

export const START_MS = 120_000;

/** After this long an engine counts as hung. */
export function patienceMs(budget: Budget): number {
  return 'timeMs' in budget ? 3 * budget.timeMs + 3000 : 120_000;
}

export function goCommand(budget: Budget): string {
  if ('timeMs' in budget) return `go movetime ${budget.timeMs}`;
  return 'nodes' in budget ? `go nodes ${budget.nodes}` : `go depth ${budget.depth}`;
}

export function bestMove(output: readonly string[]): string {
  return /bestmove\s+(\S+)/.exec(output.at(-1) ?? '')?.[1] ?? '';
}
