// Runs an engine's surveys: hands out games in batches, and counts them in their own order.
import { abortReason, throwIfAborted } from '../../support/compat.js';
import { BoardloreError } from '../../games/errors.js';
import { familyOf } from '../../games/families/index.js';
import { opponent } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import { encodeRules } from '../rules/encode.js';
import type { Game } from '../rules/game.js';
import { distinctMoves } from '../search/root-moves.js';
import { toResult } from '../search/options.js';
import { searchSettings } from '../search/plan.js';
import { houseProfileOf } from '../search/profiles.js';
import type { ThreadsSetup } from '../search/threads.js';
import { type ForcedWin, type SurveyResult, Tally } from './figures.js';
import { type SurveyOptions, type SurveySettings, surveySettings } from './options.js';
import { SurveyPool } from './pool.js';
import type { Plan, Sample } from './sample.js';

const PROOF_NODES = 500_000;
/** Random games per message: enough to outweigh its cost, and few enough for steady progress reports. */
const RANDOM_BATCH = 25;

export class Surveyor {
  readonly #setup: ThreadsSetup;
  /** By their number of workers. */
  readonly #pools = new Map<number, SurveyPool>();
  /** How to make each open survey fail. */
  readonly #open = new Set<(error: unknown) => void>();

  constructor(setup: ThreadsSetup) {
    this.#setup = setup;
  }

  async survey(game: Game, options: SurveyOptions): Promise<SurveyResult> {
    const settings = surveySettings(houseProfileOf(game), options);
    if (game.result) {
      throw new BoardloreError(
        'game-over',
        say('searchedAfterEnd', { ending: game.result.reason }),
      );
    }
    const { signal, onProgress } = options;
    throwIfAborted(signal);
    const pool = this.#pools.get(settings.workers) ?? new SurveyPool(this.#setup, settings.workers);
    this.#pools.set(settings.workers, pool);

    const stopper = new AbortController();
    const stop = (): void => stopper.abort();
    let failure: { error: unknown } | undefined;
    const fail = (error: unknown): void => {
      if (!stopper.signal.aborted) failure = { error };
      stop();
    };
    const tally = new Tally();
    let forcedWin: ForcedWin | null = null;
    this.#open.add(fail);
    signal?.addEventListener('abort', stop);
    try {
      const plan = planOf(game, settings);
      forcedWin = await findForcedWin(game, pool, stopper.signal);
      await playGames(plan, settings, pool, stopper.signal, (samples) => {
        for (const sample of samples) tally.add(sample);
        onProgress?.(tally.result(plan.seed, forcedWin));
      });
    } catch (error) {
      fail(error);
    }
    signal?.removeEventListener('abort', stop);
    this.#open.delete(fail);
    if (!this.#open.size) for (const each of this.#pools.values()) each.rest();
    if (failure) throw failure.error;
    if (!tally.games) throw abortReason(signal);
    return tally.result(settings.seed, forcedWin);
  }

  /** Rejects the open surveys. */
  end(reason: BoardloreError): void {
    for (const fail of this.#open) fail(reason);
  }
}

/**
 * The rules carry no network, so that a game and its variants meet the same player. Random players
 * would run into the draw rules in almost every long game, so they play without.
 */
function planOf({ encoded, ruleset, notation }: Game, settings: SurveySettings): Plan {
  const rules = settings.search ? encoded.rules : encodeRules(ruleset, false);
  return {
    ...settings,
    start: { ...encoded, rules },
    points: [...notation.codes.values()],
    hasRemovals: familyOf(ruleset).hasMills(ruleset),
  };
}

async function findForcedWin(
  game: Game,
  pool: SurveyPool,
  signal: AbortSignal,
): Promise<ForcedWin | null> {
  const profile = houseProfileOf(game);
  const settings = searchSettings({ nodes: PROOF_NODES, seed: 1 }, profile);
  const found = await pool.run(signal, (worker) =>
    worker.prove(game.encoded, distinctMoves(game, settings.seed), settings),
  );
  const { winIn, pv } = toResult(found, game, profile);
  if (winIn === null) return null;
  return { winner: winIn > 0 ? game.turn : opponent(game.turn), turns: Math.abs(winIn), moves: pv };
}

/** `count` gets the batches in order, so that a stopped survey equals one of fewer games. */
async function playGames(
  plan: Plan,
  { games, workers }: SurveySettings,
  pool: SurveyPool,
  signal: AbortSignal,
  count: (samples: readonly Sample[]) => void,
): Promise<void> {
  const size = plan.search ? 1 : RANDOM_BATCH;
  const early = new Map<number, Sample[]>();
  let [handedOut, counted] = [0, 0];
  const work = async (): Promise<void> => {
    while (handedOut < games) {
      const first = handedOut;
      handedOut += size;
      const length = Math.min(size, games - first);
      early.set(first, await pool.run(signal, (worker) => worker.play(plan, first, length)));
      for (let next; !signal.aborted && (next = early.get(counted)); counted += size) {
        early.delete(counted);
        count(next);
      }
    }
  };
  await Promise.all(Array.from({ length: workers }, work));
}
