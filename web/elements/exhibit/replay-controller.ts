import { nothing } from 'lit';
import { Pause, Play } from 'lucide';
import { say } from '../../locales/en/exhibit.js';
import { splitComment } from '../../records/annotations.js';
import type { BoardLabels } from '../../drawing/scene.js';
import type { Board, Extension, Slot } from '../extension.js';
import { watch } from '../host.js';
import type { MatchView } from '../play/match.js';
import { button } from '../view/controls.js';
import { stepByKey } from '../view/move-list.js';
import { checked, toMilliseconds } from './checked.js';
import { isReplay } from './wanted.js';

const STEP_MS = 1500;
const READING_MS_PER_CHARACTER = 55;
/** The last position stays for this many steps before an exhibit starts over. */
const STEPS_AT_END = 3;

/** Steps through a read-only record: by the keys on its board, or by itself. */
export class ReplayController implements Extension {
  readonly #board: Board;
  readonly #autoplayChanged: () => boolean;
  /** Who started the replay. The author's `autoplay` loops, and the visitor's stops at the end. */
  #playing: 'author' | 'visitor' | undefined;
  #stepMs: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isStepping = false;

  constructor(board: Board) {
    this.#board = board;
    this.#autoplayChanged = watch(board.host, ['autoplay']);
    board.host.renderRoot.addEventListener('keydown', this.#onKey, true);
    board.session.events.on(({ type }) => {
      if (type === 'show') this.#reset();
      else if (type === 'step' && !this.#isStepping) this.#play(undefined);
    });
  }

  get labels(): Partial<BoardLabels> | undefined {
    const { text } = this.#board;
    return this.#match && { keys: text.say(say('keys')), shortKeys: text.say(say('keysShort')) };
  }

  get #match(): MatchView | undefined {
    return isReplay(this.#board) ? this.#board.session.match : undefined;
  }

  #reset(): void {
    this.#play(this.#stepMs ? 'author' : undefined);
  }

  hostDisconnected(): void {
    this.#stopTimer();
  }

  hostUpdate(): void {
    const { host } = this.#board;
    if (this.#autoplayChanged()) {
      this.#stepMs = checked(this.#board, 'autoplay', () => stepOf(host.autoplay));
      this.#reset();
    }
    const match = this.#match;
    if (!match || !this.#playing || !host.isConnected) this.#stopTimer();
    else this.#timer ??= setTimeout(() => this.#step(match), this.#dwellMs(match));
  }

  /** What plays by itself can always be paused. */
  render(slot: Slot): unknown {
    const { session, text } = this.#board;
    const match = this.#match;
    if (slot !== 'steps' || !match || !(this.#stepMs || session.shows('actions'))) return nothing;
    return this.#playing
      ? button(text.say(say('pause')), () => this.#play(undefined), { icon: Pause })
      : button(text.say(say('play')), () => this.#start(match), { icon: Play });
  }

  #start(match: MatchView): void {
    this.#play('visitor');
    this.#step(match);
  }

  #play(who: 'author' | 'visitor' | undefined): void {
    this.#playing = who;
    this.#stopTimer();
    this.#board.host.requestUpdate();
  }

  #stopTimer(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #dwellMs({ timeline }: MatchView): number {
    const reading = splitComment(timeline.node.comment).text.length * READING_MS_PER_CHARACTER;
    return reading + (this.#stepMs ?? STEP_MS) * (timeline.hasAhead ? 1 : STEPS_AT_END);
  }

  #step(match: MatchView): void {
    this.#stopTimer();
    this.#isStepping = true;
    match.browse((timeline) => timeline.forward() || timeline.goToTurn(0));
    this.#isStepping = false;
    // Nobody asked to hear these moves, and they would drown out the rest of the page.
    if (this.#playing === 'author') this.#board.notices.spoken = [];
    else if (!match.timeline.hasAhead) this.#play(undefined);
  }

  /** With Shift, the keys reach the board and move over its points as in a game. */
  readonly #onKey = (event: Event): void => {
    const match = this.#match;
    const isOnBoard = (event.target as Element).matches('[data-point]');
    if (!match || !isOnBoard || (event as KeyboardEvent).shiftKey) return;
    stepByKey(match, event as KeyboardEvent);
    if (event.defaultPrevented) event.stopPropagation();
  };
}

function stepOf(autoplay: unknown): number | undefined {
  if (autoplay === '' || autoplay === true) return STEP_MS;
  return autoplay ? toMilliseconds('autoplay', autoplay, 0.1) : undefined;
}
