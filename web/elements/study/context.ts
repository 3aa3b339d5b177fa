import type { GameRecord } from '../../records/record.js';
import type { Search } from '../play/match.js';
import type { Part } from '../settings.js';
import type { Stage } from '../stage.js';
import type { Strings } from '../strings.js';

/** What `<board-game>` hands to its study panels. */
export interface StudyContext {
  readonly stage: Stage;
  readonly parts: ReadonlySet<Part>;
  readonly search: Search;
  readonly strings: Strings;
  readonly readonly: boolean;
  readonly shareUrl: string | undefined;
  /** The element's shadow root, for its board and for files dropped on it. */
  readonly root: HTMLElement | DocumentFragment;
  open(record: GameRecord): Promise<void>;
}
