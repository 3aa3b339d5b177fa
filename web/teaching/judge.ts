// How much a move gives away, from the engine's verdicts before and after it.
import type { ExactValues } from '../engine/exact/values.js';
import type { Game } from '../engine/rules/game.js';
import type { SearchOptions, SearchResult } from '../engine/search/options.js';
import { type Opinion, opposite } from './reasons.js';

/** An `Engine`, or anything else that searches as one does. */
export interface Searcher {
  search(game: Game, options: SearchOptions): Promise<SearchResult>;
  solve?(game: Game, options: Pick<SearchOptions, 'signal'>): Promise<ExactValues | null>;
}

/** One position, judged for the player to move. Where the game is over, `pv` is empty. */
export interface Verdict extends Opinion {
  /** From 0 (lost) to 1 (won). */
  readonly chance: number;
}

export type Severity = 'inaccuracy' | 'mistake' | 'blunder';

/** The loss of winning chances from which a move gets each name. */
export const COSTS = { inaccuracy: 0.08, mistake: 0.15, blunder: 0.3 } as const;
/** A side that starts far behind has few chances to lose, so losing most of them counts too. */
const UNDERDOG = { chance: 0.02, share: 0.7 };
/**
 * Above this chance, or below 1 minus it, a game is as good as decided, and a slip is marked less
 * harshly.
 */
const DECIDED = 0.97;
const WORTH = { win: 1, draw: 0.5, loss: 0 };
const SHOWN_TURNS = 10;

/** With `refuted`, a move that is known to lose, it is the verdict of the best other move. */
export async function verdictOf(
  engine: Searcher,
  game: Game,
  options: Pick<SearchOptions, 'nodes' | 'signal'>,
  refuted?: string,
): Promise<Verdict> {
  const { result, turn } = game;
  if (result) {
    const value = result.winner ? (result.winner === turn ? 'win' : 'loss') : 'draw';
    return { chance: WORTH[value], value, winIn: null, pv: [] };
  }
  const found = await engine.search(game, { ...options, seed: 1, lines: refuted ? 2 : 1 });
  const { chance, value, winIn, pv } = found.lines.find(({ move }) => move !== refuted) ?? found;
  return { chance: Math.round(1000 * chance) / 1000, value, winIn, pv: pv.slice(0, SHOWN_TURNS) };
}

/** 1 for a win that the search has seen to its end, -1 for such a loss, else 0. */
export function proofOf({ winIn, pv, chance }: Verdict): number {
  return Math.sign(pv.length ? (winIn ?? 0) : chance - 0.5);
}

/** From 0 to 1. `next` is for the opponent, who is then to move. */
export function costOf(move: string, before: Verdict, next: Verdict): number {
  const [had, has] = [before.value, opposite(next.value)];
  const chance = 1 - next.chance;
  const lost = Math.max(0, before.chance - chance);
  if (move === before.pv[0]) return 0;
  const [proofBefore, proofAfter] = [proofOf(before), -proofOf(next)];
  if (had && has && WORTH[has] < WORTH[had])
    return Math.max(lost, has === 'loss' ? COSTS.blunder : COSTS.mistake);
  if (had && has && has !== 'loss') return 0;
  // In a game that was lost anyway, only the chances against a fallible opponent count.
  if (proofAfter < 0 && proofBefore >= 0 && had !== 'loss')
    return Math.max(lost, before.chance > 1 - DECIDED ? COSTS.blunder : COSTS.mistake);
  if (proofBefore > 0 && proofAfter <= 0)
    return Math.max(lost, chance < DECIDED ? COSTS.mistake : COSTS.inaccuracy);
  const losesMost = before.chance >= UNDERDOG.chance && lost >= UNDERDOG.share * before.chance;
  return losesMost ? Math.max(lost, COSTS.inaccuracy) : lost;
}

export function severityOf(cost: number): Severity | undefined {
  return (['blunder', 'mistake', 'inaccuracy'] as const).find((each) => cost >= COSTS[each]);
}
