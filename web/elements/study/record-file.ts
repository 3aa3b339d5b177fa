import type { GameSpec } from '../../games/ruleset.js';
import { RecordError, checkSize } from '../../records/errors.js';
import type { RecordInput } from '../../records/input.js';
import { type Parsed, readRecords } from '../../records/parse.js';
import { openRecord } from '../session/intents.js';
import type { OpenGame } from '../session/open-game.js';
import type { SessionView } from '../session/session.js';

/** The games of one file or pasted text. Each keeps what the visitor adds to it. */
export class RecordFile {
  readonly input: RecordInput | File;
  readonly games: Parsed[] = [];
  chosen = 0;
  isReading = true;
  readonly #session: SessionView;
  readonly #opened = new Map<number, OpenGame>();

  constructor(input: RecordInput | File, session: SessionView) {
    this.input = input;
    this.#session = session;
  }

  /** Reads on until `onGame` returns false. */
  async read(game: GameSpec | undefined, onGame: (index: number) => boolean): Promise<void> {
    const { input } = this;
    try {
      if (input instanceof File) checkSize(input.size);
      const content = input instanceof File ? await input.arrayBuffer() : input;
      for await (const each of readRecords(content, { game })) {
        if (!onGame(this.games.push(each) - 1)) break;
      }
    } finally {
      this.isReading = false;
    }
  }

  async show(index: number): Promise<void> {
    this.chosen = index;
    const game = this.games[index];
    const known = this.#opened.get(index);
    if (game instanceof RecordError) throw game;
    if (known) this.#session.replace(known, 'restored');
    else if (game)
      this.#opened.set(
        index,
        await openRecord(this.#session, game, { isQuiet: this.#opened.size > 0 }),
      );
  }
}
