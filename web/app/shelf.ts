// The visitor's games. Each has a storage item of its own, and a tab writes only over the text that
// it last saw there, so two tabs never overwrite each other's.
import type { BoardGame } from 'boardlore';
import { type GameRecord, formatRecord, games, parseRecord } from 'boardlore/engine';

const PREFIX = 'boardlore-shelf:';
const VERSION = 1;

export interface ShelvedGame {
  readonly key: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly text: string;
}

/** Keeps every game that appears on a board. */
export class Shelf {
  /** Why the last action failed. */
  problem = '';
  current: ShelvedGame | undefined;
  readonly #board: BoardGame;
  readonly #onChange: () => void;

  constructor(board: BoardGame, onChange: () => void) {
    this.#board = board;
    this.#onChange = onChange;
    board.addEventListener(
      'gamechange',
      ({ detail }) =>
        void this.#attempt('The game could not be added to your list', () =>
          this.#keep(detail.isNew),
        ),
    );
    window.addEventListener('storage', onChange);
  }

  /** The newest first. Items that cannot be read are left alone. */
  list(): ShelvedGame[] {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return keys.flatMap((key) => read(key) ?? []).toSorted((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  open({ text }: ShelvedGame): Promise<void> {
    return this.#attempt('The game could not be opened', async () =>
      this.#board.open(await parseRecord(text)),
    );
  }

  remove({ key }: ShelvedGame): Promise<void> {
    return this.#attempt('The game could not be deleted', () => localStorage.removeItem(key));
  }

  #keep(isNew: boolean): void {
    const { record } = this.#board;
    if (!record) return;
    const text = formatRecord(record);
    if (isNew) this.current = this.list().find((game) => game.text === text);
    const known = this.current;
    if (known?.text === text || !(record.moves.length || record.position || record.root.comment))
      return;
    const isUntouched = known && read(known.key)?.text === known.text;
    const key = isUntouched
      ? known.key
      : `${PREFIX}${Date.now()}-${Math.random().toString(36).slice(2)}`;
    const fields = { title: titleOf(record), savedAt: Date.now(), text };
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...fields }));
    this.current = { key, ...fields };
  }

  async #attempt(failure: string, action: () => unknown): Promise<void> {
    try {
      await action();
      this.problem = '';
    } catch (error) {
      this.problem = `${failure}: ${error instanceof Error ? error.message : String(error)}`;
    }
    this.#onChange();
  }
}

function read(key: string): ShelvedGame | undefined {
  try {
    const { version, title, savedAt, text } = JSON.parse(localStorage.getItem(key) ?? '') as Record<
      string,
      unknown
    >;
    const isSound =
      version === VERSION &&
      typeof title === 'string' &&
      typeof savedAt === 'number' &&
      typeof text === 'string';
    return isSound ? { key, title, savedAt, text } : undefined;
  } catch {
    return undefined;
  }
}

function titleOf({ game, tags, moves, result }: GameRecord): string {
  const name = typeof game === 'string' ? games.find(({ id }) => id === game)?.name : game.name;
  const players = ['White', 'Black', 'Attackers', 'Defenders']
    .flatMap((tag) => tags[tag] ?? [])
    .join(' – ');
  const length = `${moves.length} ${moves.length === 1 ? 'turn' : 'turns'}`;
  return [name, players, length, result && 'finished'].filter(Boolean).join(' · ');
}
