// The one place that decides what a search may use, and how long it waits for it.
import { MAX_DEPTH } from '../../../assembly/abi.js';
import { type Evaluator, TERMS } from '../evaluation/evaluators.js';
import type { SourceModule } from '../exact/source.js';
import { drawsRepeats } from '../exact/values.js';
import type { Game } from '../rules/game.js';
import { MAX_LEVEL, WON_POSITION, finishingLevel, hasRepeated } from './levels.js';
import { type SearchOptions, type SearchRequest, checkSearchOptions } from './options.js';
import type { Profile } from './profiles.js';
import type { SearchSettings } from './searcher.js';
import { LONGEST_WAIT_MS } from './waits.js';

/** What a plan needs to know of the position. */
export interface Situation {
  /** Whether this is a player's first move from the usual start. */
  readonly isFirstMove: boolean;
  readonly quietTurns: number;
  readonly hasRepeated: boolean;
  /** Whether exact values hold under these rules. */
  readonly drawsRepeats: boolean;
}

export interface SearchPlan {
  readonly settings: SearchSettings;
  /** A low level that makes no progress first searches with `look`, and if that is won, with `ifWon`. */
  readonly finishing?: { readonly look: SearchSettings; readonly ifWon: SearchSettings };
  /** The best first. The search uses the first that is there in time, or else the terms. */
  readonly evaluators: readonly Evaluator[];
  /** Whether the same call must give the same move: then it has its evaluator, or it fails. */
  readonly isRepeatable: boolean;
  /** The sources whose tables the search may probe. */
  readonly exact: readonly SourceModule[];
  /** Whether they also choose among the moves of the position itself. */
  readonly isGuided: boolean;
  /** In ms from the search's start, how long it waits for: */
  readonly waits: {
    /** an evaluator to load; */
    readonly evaluator: number;
    /** a source to load, or to solve its game; */
    readonly source: number;
    /** the answer of a source that is ready. */
    readonly probe: number;
  };
  /** How long a source may spend on choosing among moves of equal value. */
  readonly choiceMs: number;
}

const DEFAULT_TIME_MS = 1000;
/** Analysis shows nothing meanwhile, and a late answer is still used. */
const SOURCE_WAIT_MS = 500;
/** The share of a clock's remaining time that a search may spend waiting. */
const CLOCK_SHARE = 1 / 50;

export function situationOf(game: Game): Situation {
  return {
    isFirstMove: game.moves.length < 2 && !game.startPosition,
    quietTurns: game.quietTurns,
    hasRepeated: hasRepeated(game.encoded.history),
    drawsRepeats: drawsRepeats(game),
  };
}

export function planSearch(
  request: SearchRequest,
  profile: Profile,
  situation: Situation,
): SearchPlan {
  const settings = settingsOf(request, profile);
  const { timeMs, clock, depth, fresh } = settings;
  const { level = MAX_LEVEL, isSeeded } = request;
  const isRepeatable = isSeeded && fresh && timeMs === Infinity && !clock;
  const wait = Math.min(
    timeMs / 2,
    (clock?.remainingMs ?? Infinity) * CLOCK_SHARE,
    LONGEST_WAIT_MS,
  );
  // Exact sources arrive when they arrive, so a search that must be repeatable uses none.
  const exact = fresh || !situation.drawsRepeats ? [] : profile.exact;
  const evaluators = [
    (fresh ? undefined : profile.timedEvaluator) ?? TERMS,
    usualEvaluator(request, profile, situation),
  ];
  const finishing = finishingLevel(level, situation.quietTurns, situation.hasRepeated);
  const look = { nodes: WON_POSITION.nodes, seed: 1, isSeeded: true, lines: 1, clock };
  return {
    settings,
    ...(finishing !== level && {
      finishing: {
        look: settingsOf(look, profile),
        ifWon: settingsOf({ ...request, level: finishing }, profile),
      },
    }),
    evaluators: evaluators.filter((evaluator) => evaluator !== TERMS),
    isRepeatable,
    exact,
    // A search to a given depth reports what that depth finds, so exact values do not choose its
    // move.
    isGuided: exact.length > 0 && depth === MAX_DEPTH,
    waits: {
      evaluator: isRepeatable ? Infinity : wait,
      source: Math.min(wait, SOURCE_WAIT_MS),
      // A ready source answers in milliseconds, and exact values beat any search, so the move may be late.
      probe: clock ? wait : LONGEST_WAIT_MS,
    },
    choiceMs: clock ? wait / 2 : wait,
  };
}

/** For code that drives a `Searcher` itself, with an evaluator of its own choice. */
export function searchSettings(options: SearchOptions, profile: Profile): SearchSettings {
  return settingsOf(checkSearchOptions(options), profile);
}

/** The request's limits, with its level's where it gives none. */
function settingsOf(request: SearchRequest, { levels }: Profile): SearchSettings {
  const level = request.level === undefined ? {} : levels[request.level - 1];
  const {
    clock,
    timeMs = clock ? Infinity : level?.timeMs,
    depth = level?.depth,
    nodes = level?.nodes,
  } = request;
  const isCounted = depth !== undefined || nodes !== undefined;
  return {
    timeMs: timeMs ?? (isCounted ? Infinity : DEFAULT_TIME_MS),
    clock,
    depth: depth ?? MAX_DEPTH,
    nodes: nodes ?? Infinity,
    lines: request.lines,
    seed: request.seed,
    noise: level?.noise ?? 0,
    lapses: level?.lapses ?? 0,
    fresh: nodes !== undefined || (isCounted && request.isSeeded),
  };
}

function usualEvaluator(
  { level }: SearchRequest,
  profile: Profile,
  { isFirstMove }: Situation,
): Evaluator {
  if (level === undefined) return profile.evaluator;
  // An opponent's first move waits for no network.
  if (isFirstMove) return TERMS;
  return level === MAX_LEVEL ? profile.evaluator : profile.levelEvaluator;
}
