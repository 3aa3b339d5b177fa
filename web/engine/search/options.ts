// What a caller may ask of a search, and what it gets back.
import { MAX_DEPTH, MAX_LINES, PROVEN_WIN, WIN } from '../../../assembly/abi.js';
import { checkOption } from '../../games/checks.js';
import { say } from '../../locales/en/errors.js';
import { type Profile, chanceOf } from './profiles.js';
import type { Value } from '../exact/values.js';
import type { Game } from '../rules/game.js';
import { MAX_LEVEL } from './levels.js';
import type { RawProgress } from './searcher.js';
import type { SearchClock } from './clock.js';

/** A search ends at the first limit that it reaches. With none, it takes a second. */
export interface SearchOptions {
  /** `Infinity` needs another limit, or a `signal`. */
  readonly timeMs?: number | undefined;
  /** The engine chooses how much of it to use. That replaces the second of level 10. */
  readonly clock?: SearchClock | undefined;
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  /** 1 to 10: a budget and a fallibility. Limits given beside it replace its own. */
  readonly level?: number | undefined;
  /** With `nodes`, `depth` or a level below 10, the same seed gives the same move. */
  readonly seed?: number | undefined;
  /** How many of the best moves to rank, up to 8. Mirror images of one move count once. */
  readonly lines?: number | undefined;
  /** Ends the search with the best move so far. One that has not begun is rejected instead. */
  readonly signal?: AbortSignal | undefined;
  /** Called after each completed depth. */
  readonly onProgress?: ((progress: SearchResult) => void) | undefined;
}

/** @internal Options that are checked, with a seed drawn where none was given. */
export interface SearchRequest extends Pick<
  SearchOptions,
  'timeMs' | 'clock' | 'depth' | 'nodes' | 'level'
> {
  readonly lines: number;
  readonly seed: number;
  readonly isSeeded: boolean;
}

export interface SearchLine {
  readonly move: string;
  /** For the player to move; 100 is about a piece. */
  readonly score: number;
  /** That player's expected score: 1 is a sure win, 0 a sure loss, and a draw counts a half. */
  readonly chance: number;
  /** A proven win takes at most so many turns of both players; negative for a loss, else `null`. */
  readonly winIn: number | null;
  /** For that player, with perfect play and no draw rules; `null` where it is not known. */
  readonly value: Value | null;
  /** The expected line of play, starting with `move`. */
  readonly pv: readonly string[];
}

export interface SearchResult extends SearchLine {
  readonly depth: number;
  readonly nodes: number;
  readonly timeMs: number;
  /** The best lines, this result's own first. */
  readonly lines: readonly SearchLine[];
}

const KEYS = [
  'timeMs',
  'clock',
  'depth',
  'nodes',
  'level',
  'seed',
  'lines',
  'signal',
  'onProgress',
];

export function checkSeed(seed: unknown): number {
  if (seed === undefined) return Math.floor(Math.random() * 2 ** 32);
  return checkOption.integer('seed', seed, 0, Number.MAX_SAFE_INTEGER) % 2 ** 32;
}

export function checkSignal(signal: unknown): void {
  if (
    signal !== undefined &&
    !(typeof signal === 'object' && signal !== null && 'aborted' in signal)
  ) {
    checkOption.expected('signal', say('aSignal'), signal);
  }
}

function checkClock(value: unknown): SearchClock {
  const known = ['remainingMs', 'incrementMs', 'movesToGo'];
  const { remainingMs, incrementMs = 0, movesToGo } = checkOption.fields('clock', value, known);
  const time = (name: string, ms: unknown): number =>
    typeof ms === 'number' && ms >= 0 && ms < Infinity
      ? ms
      : checkOption.expected(`clock.${name}`, say('aTime'), ms);
  return {
    remainingMs: time('remainingMs', remainingMs),
    incrementMs: time('incrementMs', incrementMs),
    movesToGo:
      movesToGo === undefined
        ? undefined
        : checkOption.integer('clock.movesToGo', movesToGo, 1, Number.MAX_SAFE_INTEGER),
  };
}

/** @internal */
export function checkSearchOptions(options: SearchOptions): SearchRequest {
  checkOption.fields('options', options, KEYS);
  checkSignal(options.signal);
  if (options.onProgress !== undefined && typeof options.onProgress !== 'function') {
    checkOption.expected('onProgress', say('aFunction'), options.onProgress);
  }
  const limit = (name: 'level' | 'depth' | 'nodes' | 'lines', most: number): number | undefined =>
    options[name] === undefined ? undefined : checkOption.integer(name, options[name], 1, most);
  const { timeMs } = options;
  if (timeMs !== undefined && !(typeof timeMs === 'number' && timeMs > 0)) {
    checkOption.expected('timeMs', say('aDuration'), timeMs);
  }
  const request = {
    timeMs,
    level: limit('level', MAX_LEVEL),
    clock: options.clock === undefined ? undefined : checkClock(options.clock),
    depth: limit('depth', MAX_DEPTH),
    nodes: limit('nodes', Number.MAX_SAFE_INTEGER),
    lines: limit('lines', MAX_LINES) ?? 1,
    seed: checkSeed(options.seed),
    isSeeded: options.seed !== undefined,
  };
  const { level = MAX_LEVEL, clock, depth, nodes } = request;
  if (timeMs === Infinity && level === MAX_LEVEL && !(clock ?? depth ?? nodes ?? options.signal)) {
    checkOption.fail('timeMs', say('endless'));
  }
  return request;
}

const rankOf = ({ value }: SearchLine): number =>
  Number(value === 'win') - Number(value === 'loss');

/** @internal */
export function toResult(
  progress: RawProgress,
  { notation }: Game,
  profile: Profile,
): SearchResult {
  const lines = progress.lines
    .map(({ score, moves, value }): SearchLine => {
      const pv = moves.map((move) => notation.word(move));
      const winIn =
        Math.abs(score) > PROVEN_WIN ? Math.sign(score) * (WIN - Math.abs(score)) : null;
      const proven = winIn === null ? null : winIn > 0 ? 'win' : 'loss';
      const chance = chanceOf(score, profile);
      return { move: pv[0] ?? '', score, chance, winIn, value: value ?? proven, pv };
    })
    .sort((a, b) => rankOf(b) - rankOf(a) || b.score - a.score);
  const [best] = lines;
  if (!best) throw new Error('A search ended without a line.');
  return { ...progress, ...best, lines };
}
