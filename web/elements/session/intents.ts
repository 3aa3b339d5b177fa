// Ways to put another game on a board.
import { loadGame } from '../../engine/rules/game.js';
import { say } from '../../locales/en/element.js';
import type { Message } from '../../locales/message.js';
import { type GameRecord, recordOf } from '../../records/record.js';
import { GAME_TAG } from '../play/opponent.js';
import type { Details } from '../play/sheet.js';
import { timelineOf } from '../play/timeline.js';
import { type Choices, gameKey, startKey } from '../store/format.js';
import { newId, recordId } from '../store/game-store.js';
import { OpenGame } from './open-game.js';
import type { SessionWith, Switching } from './view.js';

export interface NewGameOptions {
  readonly choices?: Choices;
  readonly details?: Details;
  /** By default it starts as the attributes say, unless a record with other rules is on the board. */
  readonly from?: 'attributes' | 'same-start';
}

export interface OpenOptions {
  /** Whether the computer waits to be asked, as it does by default. */
  readonly isPaused?: boolean;
  /** Offers no way back to the game before. */
  readonly isQuiet?: boolean;
  /** The turn to show; the last by default. */
  readonly at?: number;
  /** Keeps it out of the saved games until it is changed. */
  readonly isTransient?: boolean;
}

export function newGame(
  session: SessionWith<Switching>,
  { choices, details, from }: NewGameOptions = {},
): Promise<void> {
  session.retry();
  return session.withMatch(async ({ timeline: { record } }) => {
    const { origin } = session;
    const keyOf = from === 'same-start' ? startKey : ({ game }: GameRecord) => gameKey(game);
    let game =
      origin && (from === 'attributes' || keyOf(record) === keyOf(origin.record))
        ? await origin.start({ details })
        : undefined;
    if (!game) {
      const start =
        from === 'same-start'
          ? { position: record.position, drawRules: record.drawRules }
          : { drawRules: origin?.record.drawRules };
      const timeline = await timelineOf(recordOf(await loadGame(record.game, start)));
      game = new OpenGame({ timeline, details });
    }
    if (details?.friend) game.match.setTag(GAME_TAG, (game.wantedId = newId()));
    session.replace(game, 'new', say('startedNew'), choices);
  });
}

export function openRecord(
  session: SessionWith<Switching>,
  record: GameRecord,
  options: OpenOptions = {},
): Promise<OpenGame> {
  const { isPaused = true, isQuiet, at = Infinity, isTransient } = options;
  // The record is copied now, whatever the caller does with it next.
  const checked = timelineOf(record);
  checked.catch(() => undefined);
  return session.inTurn(async () => {
    const timeline = await checked;
    timeline.goToTurn(at);
    const { name } = timeline.game.ruleset;
    const game: Message = { id: `names.${name}`, english: '{name}', parameters: { name } };
    const opened = new OpenGame({ timeline }, { isPaused }, recordId(timeline.record));
    session.replace(
      isTransient ? opened.markSaved() : opened,
      'opened',
      isQuiet ? undefined : say('openedOther', { game }),
    );
    return opened;
  });
}
