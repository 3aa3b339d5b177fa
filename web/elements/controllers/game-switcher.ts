import { loadGame } from '../../engine/rules/game.js';
import { BoardloreError } from '../../games/errors.js';
import { resolveGame } from '../../games/resolve.js';
import { rulesSignature } from '../../games/signature.js';
import { say } from '../../locales/en/element.js';
import type { Message } from '../../locales/message.js';
import { type GameRecord, recordOf } from '../../records/record.js';
import type { MatchDetails, MatchOptions } from '../play/match-options.js';
import { Match } from '../play/match.js';
import { GAME_TAG } from '../play/opponents/friend.js';
import { timelineOf } from '../play/timeline.js';
import type { Choices } from '../store/format.js';
import { newId, recordId, store } from '../store/game-store.js';
import { storageProblem } from '../store/problems.js';
import { getLibrary } from '../store/saved-games.js';
import { hasWork, matchOf, proposeId, revisionOf } from '../store/saved-match.js';
import type { Discards } from './discards.js';
import type { LoadController } from './load-controller.js';
import type { MatchController } from './match-controller.js';
import type { Notices } from './notices.js';
import type { Alternative, SaveController } from './save-controller.js';
import type { SettingsController } from './settings-controller.js';

interface Controllers {
  readonly play: MatchController;
  readonly loader: LoadController;
  readonly saving: SaveController;
  readonly settings: SettingsController;
  readonly discards: Discards;
  readonly notices: Notices;
}

export interface NewGameOptions {
  readonly choices?: Choices;
  readonly details?: MatchDetails;
  /** Goes back to the attributes' game even where a record of another has been opened. */
  readonly isReset?: boolean;
}

const OFFERS = {
  previous: 'bringBack',
  sourceChanged: 'openYours',
  keptBoth: 'openOther',
  analysedCopy: 'openOther',
} as const;

/** Puts another game on the board. The one before stays in the store, and can be brought back. */
export class GameSwitcher {
  readonly #board: Controllers;

  constructor(board: Controllers) {
    this.#board = board;
    board.saving.alternatives.on((alternative) => this.#offer(alternative));
  }

  newGame({ choices, details, isReset }: NewGameOptions = {}): Promise<void> {
    const { loader, settings } = this.#board;
    loader.retry();
    return loader.inTurn(async () => {
      if (loader.problem) throw loader.problem;
      const match = await this.#freshMatch({ details }, isReset);
      if (details?.friend) {
        const id = newId();
        match.timeline.tag(GAME_TAG, id);
        proposeId(match, id);
      }
      this.replace(match, 'new', say('startedNew'));
      if (choices) settings.choose(choices);
    });
  }

  /** Shows the end of the main line. Unless `isPaused` is false, the computer waits to be asked. */
  open(record: GameRecord, { isPaused = true, isQuiet = false } = {}): Promise<Match> {
    // The record is copied now, whatever the caller does with it next.
    const checked = timelineOf(record);
    checked.catch(() => undefined);
    return this.#board.loader.inTurn(async () => {
      const timeline = await checked;
      timeline.goToEnd();
      const match = new Match(timeline, { isPaused });
      proposeId(match, recordId(timeline.record));
      const game = this.#board.settings.text.gameName(match.game.ruleset);
      this.replace(match, 'opened', isQuiet ? undefined : say('openedOther', { game }));
      return match;
    });
  }

  /** With `resume`, a game goes on against the computer that it was played against. */
  openSaved(id: string, resume: boolean): Promise<void> {
    return this.#board.loader.inTurn(async () => {
      const { play, settings } = this.#board;
      const stored = readGame(id) ?? (await getLibrary()).findUnconverted(id);
      if (!stored) throw new BoardloreError('storage-failed', say('noSavedGame'));
      const players = resume ? stored.details.players : undefined;
      const match = await matchOf(stored, { isPaused: !players && !stored.details.friend });
      if (play.match && revisionOf(play.match)?.id === id) play.show(match, 'restored');
      else this.replace(match, 'opened');
      if (players) settings.choose(players);
      if (players && match.clock && !match.timeline.hasAhead) match.resume();
    });
  }

  /** `message` is shown with the way back, if the game before held any work. */
  replace(match: Match, cause: 'new' | 'opened' | 'restored', message?: Message): void {
    const { play, settings, discards, notices } = this.#board;
    const before = play.match;
    const { computer, level } = settings.current;
    const wasPaused = before?.isPaused;
    play.putAside();
    notices.clear('setup');
    play.hold('load', false);
    play.show(match, cause);
    if (!before || before === match) return;
    if (!hasWork(before)) return discards.inherit(before);
    const run = (): void => {
      this.replace(before, 'restored');
      if (computer !== settings.current.computer || level !== settings.current.level)
        settings.choose({ computer, level });
      if (before.isPaused && !wasPaused) before.resume();
    };
    discards.add({ label: say('bringBack'), run }, message);
  }

  /** The attributes' game, or the start of the one on the board where that has other rules. */
  async #freshMatch({ details = {} }: MatchOptions, isReset = false): Promise<Match> {
    const { play, loader } = this.#board;
    const { origin } = loader;
    const shown = play.match?.game.ruleset;
    const isSame =
      origin &&
      (isReset ||
        !shown ||
        rulesSignature(shown) === rulesSignature(resolveGame(origin.record.game).ruleset));
    if (isSame) {
      const match = await origin.start();
      Object.assign(match.details, details);
      return match;
    }
    const game = await loadGame(shown ?? '', { drawRules: origin?.record.drawRules });
    return new Match(await timelineOf(recordOf(game)), { details });
  }

  #offer({ id, reason }: Alternative): void {
    const { discards, notices } = this.#board;
    const label = say(OFFERS[reason]);
    const run = (): unknown =>
      this.openSaved(id, true).catch((error: unknown) => notices.show('storage', { error }));
    if (store.has(id))
      discards.add({ label, run }, reason === 'previous' ? undefined : say(reason));
  }
}

function readGame(id: string): ReturnType<typeof store.readGame> {
  try {
    return store.readGame(id);
  } catch (error) {
    throw storageProblem(error);
  }
}
