import { messageOf } from '../../games/errors.js';
import { say as sayOfError } from '../../locales/en/errors.js';
import { say } from '../../locales/en/strings.js';
import { needsReload } from '../../support/download.js';
import type { Message } from '../../locales/message.js';
import type { Emitter } from '../play/emitter.js';
import type { SessionEvent } from './events.js';

export interface Offer {
  readonly label: Message;
  run(): unknown;
}

export interface Notice {
  /** One of these two. */
  readonly message?: Message;
  readonly error?: unknown;
  readonly offer?: Offer | undefined;
}

/** The author's mistakes stay until they are mended; a visitor can dismiss the others. */
export const LASTING_TOPICS = [
  'setup',
  'settings',
  'strings',
  'marks',
  'image-points',
  'autoplay',
  'idle-reset',
  'theme',
];

/** A file that is gone after an update of the site does not come back by trying again. */
function retryOffer(error: unknown, run: () => unknown): Offer {
  return needsReload(error)
    ? { label: sayOfError('reload'), run: () => location.reload() }
    : { label: say('tryAgain'), run };
}

const SPOKEN_LINES = 4;

/** What a board tells the visitor beside the game: one notice for each topic, and the live region. */
export class Notices {
  readonly shown = new Map<string, Notice>();
  /** Each line is new to the DOM, so that even a repeated one is spoken. */
  spoken: readonly { readonly text: string }[] = [];
  readonly #events: Emitter<SessionEvent>;
  readonly #reported = new Map<string, string>();

  constructor(events: Emitter<SessionEvent>) {
    this.#events = events;
  }

  show(topic: string, notice: Notice): void {
    this.shown.set(topic, notice);
    this.#events.emit({ type: 'change' });
  }

  /**
   * Shows the error and fires `error`, unless it is the one that was last told of this topic.
   * `way` is the notice's button, or the function for a "Try again" button.
   */
  fail(topic: string, error: unknown, way?: Offer | (() => unknown)): void {
    if (this.#reported.get(topic) === messageOf(error)) return;
    this.#reported.set(topic, messageOf(error));
    const offer =
      typeof way === 'function' ? retryOffer(error, () => (this.clear(topic), way())) : way;
    this.show(topic, { error, offer });
    this.#events.emit({ type: 'failure', error });
  }

  /** Hides the notice, though its cause may remain. */
  dismiss(topic: string): void {
    if (this.shown.delete(topic)) this.#events.emit({ type: 'change' });
  }

  dismissAll(): void {
    for (const topic of this.shown.keys()) if (!LASTING_TOPICS.includes(topic)) this.dismiss(topic);
  }

  clear(topic: string): void {
    this.#reported.delete(topic);
    this.dismiss(topic);
  }

  speak(text: string): void {
    if (!text) return;
    this.spoken = [...this.spoken, { text }].slice(-SPOKEN_LINES);
    this.#events.emit({ type: 'change' });
  }
}
