// What a list shows of a game, and the filters over that.
import { resolveGame } from '../../games/resolve.js';
import type { Player } from '../../games/ruleset.js';
import { namesOf } from '../players.js';
import type { GameRecord } from '../record.js';

type ResultName = Player | 'draw' | 'unfinished';

export interface Summary {
  /** The name of its rules. */
  readonly game: string;
  readonly names: Partial<Record<Player, string>>;
  readonly title: string;
  /** As much of `2015-05-04` as the record settles. */
  readonly date: string;
  readonly turns: number;
  /** Its first moves. */
  readonly opening: string;
  readonly result: ResultName;
  /** All its tags, folded for searching. */
  readonly text: string;
}

export interface Filter {
  /** Words that must all occur in a game's tags. */
  readonly words?: string;
  /** Part of a name. */
  readonly player?: string;
  /** `won` and `lost` are for `player`. */
  readonly result?: ResultName | 'won' | 'lost' | '';
  readonly leastTurns?: number | undefined;
  readonly mostTurns?: number | undefined;
  /** Like `2015-05-04`, and included. */
  readonly from?: string;
  readonly to?: string;
}

const OPENING_TURNS = 6;

/** Case and accents make no difference to a search. */
function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const DAY_MS = 86_400_000;
/** A spreadsheet counts days from here. */
const SERIAL_ZERO = Date.UTC(1899, 11, 30);

/** The year, the month and the day, as far as they are settled. */
function partsOf(text: string): (string | undefined)[] {
  const [, first = '', separator, second = '', year] =
    /^(\d\d?)([./-]) ?(\d\d?)[./-] ?(\d{4})/.exec(text) ?? [];
  if (year && (separator === '.' || Number(first) > 12 || first === second))
    return [year, second, first];
  if (year) return Number(second) > 12 ? [year, first, second] : [year];
  const month = MONTHS.findIndex((name) => new RegExp(`\\b${name}`, 'i').test(text)) + 1;
  const [, ...parts] =
    /^(\d{4})(\d\d)(\d\d)$/.exec(text) ??
    /\b(\d{4})(?!\d)(?:[./-](\d\d?)(?:[./-](\d\d?))?)?/.exec(text) ??
    [];
  return month && parts[0]
    ? [parts[0], String(month), /(?<![\d:])\d\d?(?![\d:])/.exec(text)?.[0]]
    : parts;
}

/** `01/02/2024` settles only the year, since it is January in some countries and February in others. */
export function dateIn(text: string): string {
  if (/^\d{5}$/.test(text))
    return new Date(SERIAL_ZERO + DAY_MS * Number(text)).toISOString().slice(0, 10);
  return partsOf(text)
    .flatMap((part) => part?.padStart(2, '0') ?? [])
    .join('-');
}

export function summaryOf(record: GameRecord): Summary {
  const { tags, result, moves } = record;
  const { ruleset } = resolveGame(record.game);
  const tag = (name: RegExp): string =>
    Object.entries(tags).find(([key, value]) => name.test(key) && !/^[?.\s-]*$/.test(value))?.[1] ??
    '';
  return {
    game: ruleset.name,
    names: namesOf(tags, ruleset),
    title: tag(/^(?:title|event|tournament)$/i),
    date: dateIn(tag(/^(?:utc|event)?date$|^(?:year|played)$/i).trim()),
    turns: moves.length,
    opening: moves.slice(0, OPENING_TURNS).join(' '),
    result: result ? (result.winner ?? 'draw') : 'unfinished',
    text: fold([ruleset.name, ...Object.values(tags)].join('\n')),
  };
}

export function matcherOf(filter: Filter): (summary: Summary) => boolean {
  const { result, leastTurns = 0, mostTurns = Infinity, from = '', to = '' } = filter;
  const words = fold(filter.words ?? '').split(/\s+/);
  const player = fold(filter.player ?? '').trim();
  const hasResult = ({ names, result: own }: Summary): boolean => {
    const sides = (['p1', 'p2'] as const).filter(
      (side) => !player || fold(names[side] ?? '').includes(player),
    );
    if (result === 'won') return sides.some((side) => side === own);
    if (result === 'lost')
      return (own === 'p1' || own === 'p2') && sides.some((side) => side !== own);
    return sides.length > 0 && (!result || result === own);
  };
  // A game that has only a year is within any range that touches that year.
  const hasDate = ({ date }: Summary): boolean =>
    !(from || to) ||
    (date !== '' && date >= from.slice(0, date.length) && (!to || date.slice(0, to.length) <= to));
  return (summary) =>
    summary.turns >= leastTurns &&
    summary.turns <= mostTurns &&
    hasDate(summary) &&
    words.every((word) => summary.text.includes(word)) &&
    hasResult(summary);
}
