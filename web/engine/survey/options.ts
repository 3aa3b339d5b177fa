// What a caller may ask of a survey.
import { MAX_DEPTH } from '../../../assembly/abi.js';
import { checkOption, isFields } from '../../games/checks.js';
import { say } from '../../locales/en/errors.js';
import { type SearchOptions, checkSeed, checkSignal } from '../search/options.js';
import { searchSettings } from '../search/plan.js';
import type { Profile } from '../search/profiles.js';
import type { SearchSettings } from '../search/searcher.js';
import type { SurveyResult } from './figures.js';
import type { Plan } from './sample.js';

export interface SurveyOptions {
  /** Who plays both sides: `'random'`, which is the default, or a search with these limits. */
  readonly player?:
    'random' | Pick<SearchOptions, 'nodes' | 'depth' | 'level' | 'timeMs'> | undefined;
  /** 100 by default. */
  readonly games?: number | undefined;
  /** A game is cut off and counted as unfinished after this many; 2,500 by default. */
  readonly maxTurns?: number | undefined;
  /** Random turns before a searching player starts, so that the games differ; 2 by default. */
  readonly openingTurns?: number | undefined;
  /** Unless the player goes by time, the same seed gives the same figures with any `workers`. */
  readonly seed?: number | undefined;
  /** How many games to play at once; 1 by default. Surveys that ask for the same number share them. */
  readonly workers?: number | undefined;
  /** Ends the survey with the figures so far. One with no finished game is rejected instead. */
  readonly signal?: AbortSignal | undefined;
  /** Called with the figures so far as games finish. */
  readonly onProgress?: ((progress: SurveyResult) => void) | undefined;
}

export interface SurveySettings extends Omit<Plan, 'start' | 'points' | 'hasRemovals'> {
  readonly games: number;
  readonly workers: number;
}

const KEYS = 'player games maxTurns openingTurns seed workers signal onProgress'.split(' ');
const MAX_WORKERS = 256;
/** The shallower player has this part of the nodes or the time. */
const SHALLOW_SHARE = 1 / 8;

export function surveySettings(profile: Profile, options: SurveyOptions): SurveySettings {
  checkOption.fields('options', options, KEYS);
  const { player = 'random', games = 100, maxTurns = 2500, openingTurns = 2 } = options;
  checkSignal(options.signal);
  if (options.onProgress !== undefined && typeof options.onProgress !== 'function') {
    checkOption.expected('onProgress', say('aFunction'), options.onProgress);
  }
  return {
    search: searchOf(profile, player),
    games: checkOption.integer('games', games, 1, 1e7),
    maxTurns: checkOption.integer('maxTurns', maxTurns, 1, 100_000),
    openingTurns: checkOption.integer('openingTurns', openingTurns, 0, 100_000),
    seed: checkSeed(options.seed),
    workers: checkOption.integer('workers', options.workers ?? 1, 1, MAX_WORKERS),
  };
}

function searchOf(profile: Profile, player: unknown): Plan['search'] {
  if (player === 'random') return undefined;
  if (!isFields(player)) {
    const choices = '"random", search options';
    return checkOption.expected('player', say('aChoice', { choices }), player);
  }
  const limits = checkOption.fields('player', player, ['nodes', 'depth', 'level', 'timeMs']);
  // No search may remember another, or a game would depend on what its worker played before.
  const deep: SearchSettings = { ...searchSettings(limits, profile), fresh: true };
  const shallow = {
    ...deep,
    nodes: Math.ceil(deep.nodes * SHALLOW_SHARE),
    timeMs: deep.timeMs * SHALLOW_SHARE,
    depth: deep.depth < MAX_DEPTH ? Math.ceil(deep.depth / 2) : MAX_DEPTH,
  };
  return { deep, shallow };
}
