import { lastOf } from '../../support/compat.js';
import type { Message } from '../../locales/message.js';
import type { Match } from '../play/match.js';
import type { MatchController } from './match-controller.js';
import type { Notices, Offer } from './notices.js';

interface Discard extends Offer {
  /** For a deletion within the record: its count of edits just after. */
  readonly edits?: number;
}

/** Whatever discards work leaves a way back here: in a notice at first, and behind Undo after that. */
export class Discards {
  readonly #play: MatchController;
  readonly #notices: Notices;
  readonly #stacks = new WeakMap<Match, Discard[]>();

  constructor(play: MatchController, notices: Notices) {
    this.#play = play;
    this.#notices = notices;
    let shown: Match | undefined;
    play.events.on((event) => {
      const isUpdate = event.type === 'show' && event.cause === 'updated';
      // Deletions belong to the old copy of the tree, but the game before it is still there.
      const kept = isUpdate && shown && this.#stacks.get(shown)?.filter(({ edits }) => !edits);
      shown = play.match;
      if (kept && shown) this.#stacks.set(shown, kept);
      if (event.type === 'show' || (event.type === 'move' && event.source === 'person'))
        notices.dismiss('discard');
    });
  }

  /** Whether Undo should restore, since there is no move to take back or a deletion came after it. */
  get isNext(): boolean {
    const { match } = this.#play;
    const last = match && lastOf(this.#stacks.get(match) ?? []);
    if (!last) return false;
    const { edits, record } = match.timeline;
    return last.edits === edits || !(match.canUndo || record.root.comment);
  }

  /** Adds to the match on the board. Without a message, nothing is shown. */
  add(discard: Discard, message?: Message): void {
    const { match } = this.#play;
    if (!match) return;
    this.#stacks.set(match, [...(this.#stacks.get(match) ?? []), discard]);
    const offer = { label: discard.label, run: () => this.restore() };
    if (message) this.#notices.show('discard', { message, offer });
  }

  /** Hands the ways back of a match that held no work on to the one that replaces it. */
  inherit(from: Match): void {
    for (const discard of this.#stacks.get(from) ?? []) this.add(discard);
  }

  restore(): unknown {
    const { match } = this.#play;
    this.#notices.dismiss('discard');
    return match && this.#stacks.get(match)?.pop()?.run();
  }
}
