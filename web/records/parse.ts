// Reading records, for callers.
import { checkOption } from '../games/checks.js';
import { resolveGame } from '../games/resolve.js';
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { RecordError } from './errors.js';
import { type FileGame, gamesOf } from './file-games.js';
import { type RecordInput, readInput } from './input.js';
import type { GameRecord } from './record.js';

export interface ParseOptions {
  /** The game, for records that don't name theirs. */
  readonly game?: GameSpec | undefined;
}

export type Parsed = GameRecord | RecordError;

/** The first game of a file. `parseRecords` gives all of them. */
export function parseRecord(input: RecordInput, options: ParseOptions = {}): Promise<GameRecord> {
  return readRecordAt(1, input, options);
}

/** Every game of a file, with an error in the place of each that cannot be read. */
export async function parseRecords(
  input: RecordInput,
  options: ParseOptions = {},
): Promise<Parsed[]> {
  const found: Parsed[] = [];
  for await (const each of readRecords(input, options)) found.push(each);
  return found;
}

/** As `parseRecords`, one game at a time. Leave the loop, and the rest is never read. */
export async function* readRecords(
  input: RecordInput,
  options: ParseOptions = {},
): AsyncGenerator<Parsed, void> {
  for await (const { open } of gamesIn(input, options)) yield await open();
}

/** A file's game number `index`, from 1. Those before it are not played through. */
export async function readRecordAt(
  index: number,
  input: RecordInput,
  options: ParseOptions,
): Promise<GameRecord> {
  let count = 0;
  for await (const { open } of gamesIn(input, options)) {
    if (++count < index) continue;
    const found = await open();
    if (found instanceof RecordError) throw found;
    return found;
  }
  throw new RecordError(say('tooFewGames', { index, count }));
}

async function* gamesIn(input: RecordInput, options: ParseOptions): AsyncGenerator<FileGame, void> {
  checkOption.fields('options', options, ['game']);
  if (options.game !== undefined) resolveGame(options.game);
  yield* gamesOf(await readInput(input), options.game);
}
