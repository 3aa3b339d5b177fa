// Exact values for the coach. A search by nodes is repeatable, and so leaves them out.
import type { ExactValues } from '../engine/exact/values.js';
import type { Game } from '../engine/rules/game.js';
import type { SearchOptions } from '../engine/search/options.js';
import { type Searcher, type Verdict, verdictOf } from './judge.js';
import { opposite } from './reasons.js';
import { after } from './threats.js';

/** `null` where they are not known, or cannot be fetched: the search's opinion then stands alone. */
export async function exactValuesOf(
  engine: Searcher,
  game: Game,
  signal?: AbortSignal,
): Promise<ExactValues | null> {
  if (game.ruleset.family !== 'mill') return null;
  return (await engine.solve?.(game, { signal }).catch(() => null)) ?? null;
}

/** The search's `verdict` of `game` with its value, and with a line whose first move keeps that. */
export async function withValue(
  engine: Searcher,
  game: Game,
  verdict: Verdict,
  { value, moves }: ExactValues,
  options: Pick<SearchOptions, 'nodes' | 'signal'>,
): Promise<Verdict> {
  const keeper = Object.keys(moves).find((move) => moves[move] === value);
  if (!keeper || moves[verdict.pv[0] ?? ''] === value) return { ...verdict, value };
  const { pv } = await verdictOf(engine, after(game, keeper), options);
  return { chance: verdict.chance, winIn: null, value, pv: [keeper, ...pv] };
}

/** Fills in the value after `move` from the position before it, for where the book ends with that move. */
export function withValueAfter(exact: ExactValues | null, move: string, next: Verdict): Verdict {
  return { ...next, value: next.value ?? opposite(exact?.moves[move] ?? null) };
}
