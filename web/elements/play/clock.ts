import { checkOption } from '../../games/checks.js';
import { quote } from '../../games/errors.js';
import type { Player } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';

export interface TimeControl {
  readonly initialMs: number;
  readonly incrementMs: number;
}

export type Times = Record<Player, number>;

export interface ClockState extends TimeControl {
  /** As they were when the clock was last started or stopped. */
  left: Times;
  /** After Undo: the times to which Redo returns, once this many turns are on the board again. */
  undone?: { readonly turns: number; readonly left: Times } | undefined;
}

export const LOW_TIME_MS = 10_000;
const MAX_MINUTES = 600;

/** Reads `5+3`: minutes each, and seconds added a move. A form or an address may turn the plus into a space. */
export function parseTimeControl(text: unknown): TimeControl {
  const [, minutes = '0', seconds = '0'] =
    /^\s*(\d*[.,]?\d+)(?:\s*[+ ]\s*(\d{1,3}(?:[.,]\d+)?))?\s*$/.exec(String(text)) ?? [];
  const [initialMs = 0, incrementMs = 0] = [minutes, seconds].map((number, index) =>
    Math.round(Number(number.replace(',', '.')) * (index ? 1000 : 60_000)),
  );
  if (initialMs > 0 && initialMs <= MAX_MINUTES * 60_000) return { initialMs, incrementMs };
  return checkOption.fail('clock', say('badClock', { value: quote(text), most: MAX_MINUTES }));
}

/** Two players' times. It counts by the monotonic clock, which setting the device's time leaves alone. */
export class Clock {
  readonly state: ClockState;
  #running: { readonly player: Player; readonly since: number } | undefined;

  constructor({ initialMs, incrementMs, left, undone }: TimeControl & Partial<ClockState>) {
    this.state = {
      initialMs,
      incrementMs,
      left: { p1: initialMs, p2: initialMs, ...left },
      undone,
    };
  }

  get running(): Player | undefined {
    return this.#running?.player;
  }

  leftFor(player: Player): number {
    const spent = this.#running?.player === player ? performance.now() - this.#running.since : 0;
    return Math.max(0, Math.round(this.state.left[player] - spent));
  }

  /** Runs for this player from now on, or stops. */
  run(player: Player | undefined): void {
    const { running, state } = this;
    if (running === player) return;
    if (running) {
      const spent = state.left[running] - this.leftFor(running);
      for (const left of [state.left, state.undone?.left])
        if (left) left[running] = Math.max(0, left[running] - spent);
    }
    this.#running = player && { player, since: performance.now() };
  }

  /** Ends a player's turn, and returns their time. */
  press(player: Player, earnsIncrement: boolean): number {
    this.run(undefined);
    this.state.undone = undefined;
    return (this.state.left[player] += earnsIncrement ? this.state.incrementMs : 0);
  }

  /** Goes from one number of turns to another, where the players had `times`. Coming back refunds nothing. */
  travel(from: number, to: number, times: Partial<Times>): void {
    this.run(undefined);
    const { state } = this;
    const undone = state.undone ?? { turns: from, left: state.left };
    const isBack = to >= undone.turns;
    state.left = isBack ? undone.left : { p1: state.initialMs, p2: state.initialMs, ...times };
    state.undone = isBack ? undefined : undone;
  }
}
