// A search that chooses only among the moves that exact values allow, and labels its lines with them.
import { messageOf } from '../../games/errors.js';
import { MAX_QUIET_TURNS } from '../../games/result.js';
import type { Value } from './values.js';
import type { Game } from '../rules/game.js';
import { hasRepeated } from '../search/levels.js';
import { within } from '../../support/queue.js';
import type { RawProgress, SearchSettings } from '../search/searcher.js';
import type { EncodedPosition } from '../wasm/instance.js';
import { type Advice, type AdvisedMove, keepers } from './advice.js';
import type { Adviser } from './adviser.js';
import { bestOf } from './oracle.js';

type Listener = (progress: RawProgress) => void;

export interface SearchJob {
  readonly game: Game;
  /** What a search without advice would choose from. */
  readonly moves: number[];
  readonly settings: SearchSettings;
  /** Until when, by `performance.now()`, the search can afford to wait. */
  readonly waitUntil: number;
  readonly signal: AbortSignal | undefined;
  readonly report: Listener | undefined;
  /** Searches for what is left of the time. */
  readonly run: (
    moves: number[],
    changes: Partial<SearchSettings>,
    report?: Listener,
    aids?: Partial<EncodedPosition>,
  ) => Promise<RawProgress>;
}

/** For a book to arrive, or a solve to end. Analysis shows nothing meanwhile. */
export const FIRST_WAIT_MS = 500;
/** A solved game answers within milliseconds, and its answer is worth more than the search. */
const SOLVED_WAIT_MS = 3000;
const GLANCE = { depth: 4, timeMs: Infinity, clock: undefined };

export async function guidedSearch(adviser: Adviser, job: SearchJob): Promise<RawProgress> {
  const { game, settings, waitUntil, signal, report } = job;
  const patience = Math.max(0, waitUntil - performance.now());
  const question = new AbortController();
  let advice: Advice;
  const answer = adviser.advise(game, settings.lines === 1, question.signal).then(
    (known) => (advice = known),
    (error: unknown) => {
      if (!question.signal.aborted && !signal?.aborted) warnOfLack(game, 'exact values', error);
    },
  );
  const solvedWait = settings.clock ? patience : SOLVED_WAIT_MS;
  try {
    const wait = adviser.hasSolved(game) ? solvedWait : Math.min(patience, FIRST_WAIT_MS);
    await within(answer, wait, signal);
    const early = advice;
    const moves = early ? await candidates(job, early) : job.moves;
    const found = await job.run(moves, {}, report && ((raw) => report(labelled(raw, advice))));
    if (early || !advice || signal?.aborted) return labelled(found, advice);
    const isKept = keepers(advice).some(({ move }) => move === found.lines[0]?.moves[0]);
    return labelled(isKept ? found : await job.run(await candidates(job, advice), GLANCE), advice);
  } finally {
    question.abort();
  }
}

export function warnOfLack({ ruleset }: Game, what: string, error: unknown): undefined {
  console.warn(`Boardlore plays ${ruleset.name} without ${what}: ${messageOf(error)}`);
}

/** At least one move for each line, and none that is worse than one left out. */
async function candidates(job: SearchJob, advice: readonly AdvisedMove[]): Promise<number[]> {
  const { game, settings } = job;
  const among = (moves: readonly AdvisedMove[]): number[] =>
    job.moves.filter((code) => moves.some(({ move }) => move === code));
  if (settings.lines === 1) {
    const best = keepers(advice);
    const preferred = mayEndInDraw(game, bestOf(best))
      ? []
      : best.filter(({ isPreferred }) => isPreferred);
    return [preferred, best].map(among).find(({ length }) => length > 0) ?? job.moves;
  }
  const chosen: number[] = [];
  for (const wanted of ['win', 'draw', 'loss']) {
    const moves = among(advice.filter(({ value }) => value === wanted));
    const lines = settings.lines - chosen.length;
    if (!chosen.length || moves.length <= lines) chosen.push(...moves);
    else if (lines > 0) {
      const glance = await job.run(moves, { ...GLANCE, lines });
      chosen.push(...glance.lines.flatMap((line) => line.moves.slice(0, 1)));
    }
  }
  return chosen;
}

/**
 * Whether a draw rule could change who wins. Only the search knows those rules, so it must then
 * have every move of the best value. A winner's shortest way is already the best against the count.
 */
function mayEndInDraw({ drawRules, encoded, quietTurns }: Game, value: Value): boolean {
  if (!drawRules || value === 'draw') return false;
  return hasRepeated(encoded.history) || (value === 'loss' && quietTurns > MAX_QUIET_TURNS / 2);
}

function labelled(progress: RawProgress, advice: Advice): RawProgress {
  const lines = progress.lines.map((line) => ({
    ...line,
    value: advice?.find(({ move }) => move === line.moves[0])?.value,
  }));
  return { ...progress, lines };
}
