// From a file's text to its games, each played through only when it is asked for.
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { LIMITS, RecordError } from './errors.js';
import { readerOf } from './formats.js';
import { identify, namedGame } from './identify.js';
import type { GameRecord, RecordNote } from './record.js';
import { type MainLineListener, replay } from './replay.js';

/** A file's text with plain line ends, and what was doubtful about its bytes. */
export interface Source {
  readonly text: string;
  readonly notes: readonly RecordNote[];
}

export interface FileGame {
  /** Where it begins. */
  readonly line: number;
  open(this: void, onMainLine?: MainLineListener): Promise<GameRecord | RecordError>;
}

/** `game` is for records that don't name theirs. */
export async function* gamesOf(
  { text, notes }: Source,
  game?: GameSpec,
): AsyncGenerator<FileGame, void> {
  const read = await readerOf(text, game);
  let identified: Promise<GameSpec> | undefined;
  let count = 0;
  for await (const draft of read()) {
    const { line } = draft.root;
    if (++count > LIMITS.games) {
      yield { line, open: async () => new RecordError(say('tooManyGames'), { line }) };
      return;
    }
    if (count === 1) for (const note of notes) draft.notes.set(note.message, note);
    yield {
      line,
      async open(onMainLine) {
        const named = namedGame(draft, game);
        return (
          draft.refusal ??
          replay(draft, named ?? (await (identified ??= identify(read()))), onMainLine)
        );
      },
    };
  }
  if (!count) throw new RecordError(say('noGame'));
}
