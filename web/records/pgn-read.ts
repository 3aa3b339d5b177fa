// PGN-style text: our own records, Sanmill's and PlayOK's, and bare lists of moves.
import { say } from '../locales/en/records.js';
import {
  type Draft,
  type DraftNode,
  type Drafts,
  addFault,
  addHeading,
  addNote,
  addWords,
  createDraft,
} from './draft.js';
import { unescapeText } from './escapes.js';
import { MoveText, RULED_LINE } from './move-text.js';
import { needsPause, pause } from './pause.js';
import { type Tag, applyTags } from './pgn-tags.js';
import { takeProse } from './prose.js';
import { BARE_FEN } from './sanmill.js';
import { Scanner } from './scanner.js';

/** The start of a game whose points are written as numbers, as PlayOK does. */
const NUMBERED_START = /1 ?[.)]\s{0,4}[1-9]\d?(?=\s|$)/y;

export function hasOurMark(text: string): boolean {
  return /^[ \t]*\[Boardlore "/im.test(text);
}

/** With `isOneLine`, every line is a game of its own. */
export async function* readPgn(text: string, isOneLine = false): Drafts {
  const scanner = new Scanner(text);
  // The previous game is held back until it is clear whether the words after it begin another.
  let waiting: { draft: Draft; end: DraftNode } | undefined;
  while (scanner.hasMore()) {
    const draft = createDraft(scanner.line);
    const tags = await readHeader(scanner, draft);
    const { isOurs, isPlayOk } = applyTags(draft, tags);
    const hasNumberedPoints = isPlayOk || scanner.peek(NUMBERED_START) !== null;
    if (hasNumberedPoints && draft.game === undefined) {
      draft.game = 'nine-mens-morris';
      addNote(draft, say('numberedPoints'), scanner.line);
    }
    if (isOneLine && !waiting) addNote(draft, say('oneToALine'));
    const dialect = { hasEscapes: isOurs, hasNumberedPoints, isOneLine };
    const end = await new MoveText(scanner, draft, dialect).read();
    if (tags.length || draft.root.children.length) {
      if (waiting) yield waiting.draft;
      waiting = { draft, end };
    } else if (waiting) addAfterword(waiting.draft, waiting.end, draft);
    if (needsPause()) await pause();
  }
  if (waiting) yield waiting.draft;
}

async function readHeader(scanner: Scanner, draft: Draft): Promise<Tag[]> {
  const tags: Tag[] = [];
  while (scanner.hasMore()) {
    if (needsPause()) await pause();
    const { line } = scanner;
    if (scanner.take(/[,;]+(?=\s|$)|```\w*/y) || scanner.take(RULED_LINE)) continue;
    if (scanner.take(/\[\s*/y)) {
      const tag = takeTag(scanner, line);
      if (tag) tags.push(tag);
      else addFault(draft.root, say('malformedTag'), line);
      continue;
    }
    const [fen] = scanner.take(BARE_FEN) ?? [];
    if (fen) {
      tags.push({ name: 'FEN', value: fen, line, isQuoted: false });
      scanner.hasMore();
      break;
    }
    const words = takeProse(scanner);
    if (words === undefined) break;
    if (tags.length) addWords(draft, draft.root, words, line);
    else addHeading(draft, words);
  }
  return tags;
}

function takeTag(scanner: Scanner, line: number): Tag | undefined {
  const bareName = scanner.take(/[\w-]+/y)?.[0];
  const name = bareName ?? takeQuoted(scanner);
  const value = takeQuoted(scanner);
  if (name !== undefined && value !== undefined && scanner.take(/[ \t]*\]/y))
    return { name, value, line, isQuoted: bareName === undefined };
  scanner.take(/[^\n]*/y);
  return undefined;
}

function takeQuoted(scanner: Scanner): string | undefined {
  const [, opener] = scanner.take(/[ \t]*(["“])/y) ?? [];
  const text = opener && scanner.takeUntil(opener === '"' ? '"' : '”', true);
  return text === undefined ? undefined : unescapeText(text);
}

/**
 * Adds to `game` the words and the result that followed it, once it is clear that no moves come
 * with them.
 */
function addAfterword(game: Draft, end: DraftNode, { tags, root, winner }: Draft): void {
  if (game.winner === undefined) game.winner = winner;
  addWords(game, end, [tags.get('Title'), root.comment].filter(Boolean).join('\n'), root.line);
}
