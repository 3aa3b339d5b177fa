// `boardlore`: defines `<board-game>`, and exports what a page needs to work with it.
import { BoardGame } from './elements/board-game.js';

export { BoardGame };
export type {
  BoardGameEventMap,
  ChangeDetail,
  MoveDetail,
  SolvedDetail,
} from './elements/events.js';
export type { MoveSource } from './elements/play/match-events.js';
export type { ComputerSide } from './elements/play/opponent.js';
export type { OwnOpponent } from './elements/play/own-opponent.js';
export type { SyncState } from './elements/play/sync.js';
export type { SavedGame } from './elements/store/library.js';
export { savedGames } from './elements/store/saved-games.js';
export { type Strings, defaultStrings } from './elements/strings.js';
export { games } from './games/catalogue.js';
export { BoardloreError } from './games/errors.js';

declare global {
  interface HTMLElementTagNameMap {
    'board-game': BoardGame;
  }
}

// A second copy of the script leaves the first in charge.
if (globalThis.customElements && !customElements.get('board-game'))
  customElements.define('board-game', BoardGame);
