// Which reader a text needs.
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import type { Draft, Drafts } from './draft.js';
import { RecordError } from './errors.js';
import { fitsSomeGame } from './identify.js';
import { isLudii, readLudii } from './ludii-read.js';
import { isOtg, readOtg } from './otg-read.js';
import { hasOurMark, readPgn } from './pgn-read.js';
import { readTable } from './table-read.js';
import { findTable } from './table-rows.js';

const LINES_SAMPLED = 20;
const BACKUP = /^\s*\{\s*"boardlore"\s*:\s*"backup"/;
const LUDII_DESCRIPTION = /^[ \t]*\((?:game|match|define)\s{1,99}"/m;
/** If this many short lines are each legal from the start, they are not the move pairs of one game. */
const SURE_LINES = 16;

/** Each call of the function that it gives reads the text afresh. */
export async function readerOf(text: string, game: GameSpec | undefined): Promise<() => Drafts> {
  if (BACKUP.test(text)) throw new RecordError(say('backup'));
  // Our own mark counts before the rest, since a comment may quote a line of any other format.
  if (hasOurMark(text)) return () => readPgn(text);
  if (LUDII_DESCRIPTION.test(text)) throw new RecordError(say('ludiiDescription'));
  if (isOtg(text)) return () => readOtg(text);
  if (isLudii(text)) return () => readLudii(text);
  const table = findTable(text);
  if (table) return () => readTable(text, table, game);
  const isOneLine = await hasGamePerLine(text, game);
  return () => readPgn(text, isOneLine);
}

/**
 * Whether each line is a game of its own: the text is illegal as one game, and its lines are legal
 * apart.
 */
async function hasGamePerLine(text: string, game: GameSpec | undefined): Promise<boolean> {
  if (/^[ \t]*(?:[2-9]|\d\d+) ?[.)]|[[{(]/m.test(text)) return false;
  const lines = await firstOf(readPgn(text, true), LINES_SAMPLED);
  const moves = lines.map(wordsOf);
  const isMost = (count: number): boolean => count > 1 && 2 * count > lines.length;
  const mostHave = (length: number): boolean =>
    isMost(moves.filter((each) => each.length >= length).length);
  if (!mostHave(2)) return false;
  // Short lines may be the move pairs of one game with a typo, so all of them must be legal apart.
  // Placements nearly always are, so a single repeated point is taken for a typo.
  const isShort = !mostHave(4);
  const all = moves.flat();
  if (isShort && !all.some((word) => word.includes('-')) && all.length - new Set(all).size < 2)
    return false;
  const [whole] = await firstOf(readPgn(text), 1);
  if (!whole || (await fitsSomeGame(whole, game))) return false;
  let legal = 0;
  for (const line of lines) if (await fitsSomeGame(line, game)) legal++;
  return isShort ? legal === lines.length || legal >= SURE_LINES : isMost(legal);
}

function wordsOf({ root }: Draft): string[] {
  const words = [];
  for (let node = root.children[0]; node; node = node.children[0]) words.push(node.word);
  return words;
}

async function firstOf(drafts: Drafts, count: number): Promise<Draft[]> {
  const first: Draft[] = [];
  for await (const draft of drafts) if (first.push(draft) === count) break;
  return first;
}
