// How records say who won, and how.
import type { GameEnd } from './record.js';
import { Scanner } from './scanner.js';
import { type Side, isOrdinal, sideNamed } from './sides.js';
import { takeResult } from './words.js';

/** `null` for a draw. */
export type Winner = Side | null;

/** Reads a whole tag or cell, such as `1-0` or `White`. An unfinished game has no `winner`. */
export function resultIn(
  text: string,
): { winner: Winner | undefined; isScore?: boolean } | undefined {
  if (/^(?:[?-]?|ongoing|unfinished|unknown|none|null|n\/?a)$/i.test(text))
    return { winner: undefined };
  if (/^(?:drawn?|tie)$/i.test(text)) return { winner: null };
  const side = sideNamed(text.replace(/ (?:wins?|won)$/i, ''));
  if (side) return { winner: side, isScore: isOrdinal(text) };
  const score = takeResult(new Scanner(text));
  return score && { ...score, isScore: true };
}

/** How a game ended, from words such as "Black resigns". */
export function reasonIn(words: string): GameEnd['reason'] | undefined {
  if (/\bresign/i.test(words)) return 'resignation';
  if (
    /^time$|\btime[ -]?(?:out|forfeit)\b|\b(?:out of|(?:w[io]ns?|los[te]s?) on) time\b/i.test(words)
  )
    return 'time';
  return /\bagree/i.test(words) ? 'agreement' : undefined;
}

const LOSES = /^(.{1,99}?) (?:has |have )?(?:resign|los[et]|forfeit|ran out|timed out|gave up)/i;
const WINS = /^(.{1,99}?) (?:has |have )?(?:wins?|won)\b/i;

/**
 * Who is said to have won or lost, in words such as "Black resigns" or "Kim won on time". `tags` has
 * the players' names. `null` is a draw, and `undefined` means that the words name nobody.
 */
export function verdictIn(
  words: string,
  tags: ReadonlyMap<string, string>,
): { side: Side; hasWon: boolean } | null | undefined {
  const text = words.trim().replace(/^the /i, '');
  if (/^(?:game )?drawn?\b|^agreed draw/i.test(text) && !/offer|declin|refus/i.test(text))
    return null;
  const [, winner] = WINS.exec(text) ?? [];
  const [, loser] = LOSES.exec(text) ?? /^resign\w* by (.+?)\.?$/i.exec(text) ?? [];
  const sideOf = (name: string | undefined): Side | undefined => {
    const sides = [...tags].flatMap(([tag, value]) => (value === name && sideNamed(tag)) || []);
    return sideNamed(name ?? '') ?? (sides.length === 1 ? sides[0] : undefined);
  };
  const side = sideOf(winner) ?? sideOf(loser);
  return side && { side, hasWon: side === sideOf(winner) };
}
