// Recognises a record's format and its game.
import { games } from '../games/catalogue.js';
import { checkOption } from '../games/checks.js';
import { resolveGame } from '../games/resolve.js';
import type { GameSpec } from '../games/ruleset.js';
import { type RecordInput, decode } from './decode.js';
import type { Draft } from './draft.js';
import { RecordError } from './errors.js';
import { fromLink, isLink } from './link.js';
import { isLudii, readLudii } from './ludii-read.js';
import { isOtg, readOtg } from './otg-read.js';
import { readPgn } from './pgn-read.js';
import type { GameRecord } from './record.js';
import { replay } from './replay.js';

export interface ParseOptions {
  /** The game, for records that don't name theirs. */
  readonly game?: GameSpec | undefined;
}

export type Parsed = GameRecord | RecordError;

/** How many games of a file are tried out to tell which rules they follow. */
const GAMES_SAMPLED = 200;

/** The first game of a file. `parseRecords` gives all of them. */
export async function parseRecord(
  input: RecordInput,
  options: ParseOptions = {},
): Promise<GameRecord> {
  const [first] = await parseUpTo(1, input, options);
  if (first instanceof RecordError) throw first;
  return first;
}

/** Every game of a file, with an error in the place of each that cannot be read. */
export function parseRecords(input: RecordInput, options: ParseOptions = {}): Promise<Parsed[]> {
  return parseUpTo(Infinity, input, options);
}

async function parseUpTo(
  count: number,
  input: RecordInput,
  options: ParseOptions,
): Promise<[Parsed, ...Parsed[]]> {
  checkOption.fields('options', options, ['game']);
  if (options.game !== undefined) resolveGame(options.game);
  const given = decode(input);
  const text = isLink(given) ? decode(await fromLink(given)) : given;
  const byLine = (): Promise<[Parsed, ...Parsed[]] | undefined> => parseByLine(text, options.game);
  let drafts: Draft[];
  try {
    drafts = read(text);
  } catch (error) {
    return (await byLine()) ?? Promise.reject(error);
  }
  const parsed = await replayAll(drafts, count, options.game);
  const [only] = parsed;
  return (
    (drafts.length === 1 && only instanceof RecordError && only.move && (await byLine())) || parsed
  );
}

/** Games that stand one to a line, with no results between them, first read as one illegal or endless game. */
async function parseByLine(
  text: string,
  game: GameSpec | undefined,
): Promise<[Parsed, ...Parsed[]] | undefined> {
  const hasRunningNumbers = /^[ \t]*(?:[2-9]|\d\d+) ?[.)]/m.test(text);
  const lines = hasRunningNumbers || /[[{(]/.test(text) ? [] : readPgn(text, true);
  if (lines.length < 2 || 2 * lines.filter(isSubstantial).length <= lines.length) return undefined;
  const parsed = await replayAll(lines, Infinity, game);
  return 2 * parsed.filter((each) => each instanceof RecordError).length < parsed.length
    ? parsed
    : undefined;
}

/** Our own mark counts first, since a comment may quote a line of any other format. */
function read(text: string): Draft[] {
  if (/^[ \t]*\[Boardlore "/im.test(text)) return readPgn(text);
  return isOtg(text) ? readOtg(text) : isLudii(text) ? readLudii(text) : readPgn(text);
}

function isSubstantial(draft: Draft): boolean {
  return draft.root.children[0]?.children[0]?.children[0]?.children[0] !== undefined;
}

async function replayAll(
  drafts: readonly Draft[],
  count: number,
  given: GameSpec | undefined,
): Promise<[Parsed, ...Parsed[]]> {
  const parsed: Parsed[] = [];
  let fallback = given;
  for (const draft of drafts.slice(0, count)) {
    const game = draft.refusal ? '' : (draft.game ?? (fallback ??= await identify(drafts)));
    parsed.push(await replay(draft, game));
  }
  const [first, ...rest] = parsed;
  if (!first) throw new RecordError('There is no game in this text.');
  return [first, ...rest];
}

/** The game that the title names, or the one of the catalogue whose rules take the moves furthest. */
async function identify(drafts: readonly Draft[]): Promise<string> {
  let candidates = games.map((game) => game.id);
  const unnamed = drafts.filter((draft) => draft.game === undefined && !draft.refusal);
  const titled = games.find(
    ({ name }) => name.toLowerCase() === unnamed[0]?.tags.get('Title')?.toLowerCase(),
  );
  if (titled) return titled.id;
  let fault: RecordError | undefined;
  let furthest = 0;
  for (const draft of unnamed.slice(0, GAMES_SAMPLED)) {
    const reaches: number[] = [];
    for (const id of candidates) {
      const outcome = await replay(draft, id);
      if (outcome instanceof RecordError) fault ??= outcome;
      reaches.push(
        outcome instanceof RecordError ? (outcome.partial?.moves.length ?? 0) : Infinity,
      );
    }
    const best = Math.max(...reaches);
    furthest = Math.max(furthest, best);
    candidates = candidates.filter((_, index) => reaches[index] === best);
    if (candidates.length === 1) return candidates[0] ?? '';
  }
  if (fault && !furthest) {
    const { move, line } = fault;
    throw move
      ? new RecordError(`No game of the catalogue can start with ${move}.`, { line, move })
      : new RecordError(fault.message);
  }
  throw new RecordError(
    `The record doesn't name its game. It could be: ${candidates.join(', ')}.`,
    { candidates },
  );
}
