// The one source of reasons for hints, reviews and puzzles. It puts motifs and differences into words.
import { hasOwn } from '../support/compat.js';
import type { Value } from '../engine/exact/values.js';
import type { Game } from '../engine/rules/game.js';
import { opponent } from '../games/ruleset.js';
import { sideName } from '../games/wording.js';
import { say, table } from '../locales/en/coach.js';
import { say as sayOfRules } from '../locales/en/rules.js';
import type { table as kingTable } from '../locales/en/teach-king.js';
import { type Message, type Parameters, allOf } from '../locales/message.js';
import { type Difference, type DifferenceKind, differenceOf } from './differences.js';
import { kingWordsOf } from './king-words.js';
import { type Line, type MotifKind, motifsOf } from './motifs.js';

/** What the engine makes of a position, for the player to move. */
export interface Opinion extends Line {
  /** With perfect play, where that is known. */
  readonly value: Value | null;
}

export interface Reason {
  /** With `value` or `line`, nothing was found that can be shown on the board. */
  readonly kind: MotifKind | DifferenceKind | 'ends' | 'value' | 'line';
  readonly message: Message;
  /** `d2` is a point, and `e2-c2` an arrow. */
  readonly marks: readonly string[];
  /** Turns to step through, from the position in which the move is chosen. */
  readonly line: readonly string[];
}

export interface Objection extends Reason {
  /** Whether it names the better move and tells of that, and not of the opponent's reply. */
  readonly isMiss: boolean;
}

const SHOWN_TURNS = 8;
const NO_LINE: Line = { pv: [], winIn: null };

export function opposite(value: Value | null): Value | null {
  return value === 'win' ? 'loss' : value === 'loss' ? 'win' : value;
}

/** Whether it names a win, a piece or a threat. A count of free squares tells less. */
export function isTactical({ kind }: Reason): boolean {
  return !/^(?:line|value)$|-room$/.test(kind);
}

function tell(
  key: `does-${MotifKind}` | DifferenceKind,
  game: Game,
  { points, reply = '', counts }: Pick<Difference, 'points' | 'reply' | 'counts'>,
  { winIn }: Line,
): Message {
  const [from = '', to = ''] = points;
  const parameters: Parameters = {
    side: sideName(opponent(game.turn), game.ruleset),
    points: allOf(points),
    line: reply,
    count: counts?.[0] ?? Math.ceil((winIn ?? 0) / 2),
    better: counts?.[1] ?? 0,
    from,
    to,
  };
  return hasOwn(table, key)
    ? say(key as keyof typeof table, parameters)
    : kingWordsOf(game.ruleset)(key as keyof typeof kingTable, parameters);
}

/**
 * Why the first move of `best` is good in `game`. The `obvious` motif is named only if there is no
 * other.
 */
export function reasonFor(game: Game, best: Opinion, obvious?: MotifKind): Reason {
  const motifs = motifsOf(game, best);
  const motif = motifs.find(({ kind }) => kind !== obvious) ?? motifs[0];
  const line = best.pv.slice(0, SHOWN_TURNS);
  if (motif) return { ...motif, message: tell(`does-${motif.kind}`, game, motif, best), line };
  if (best.value !== 'win' && best.value !== 'draw')
    return { kind: 'line', message: say('does-line'), marks: [], line };
  return { kind: 'value', message: say(`does-keep-${best.value}`), marks: [], line };
}

/**
 * What is worse about `move` than about the first move of `best`, which it does not give away.
 * `reply` is the opinion of the position after `move`, unless that ends the game.
 */
export function reasonAgainst(
  game: Game,
  move: string,
  reply: Line | undefined,
  best: Line,
): Reason {
  if (!reply) return { kind: 'ends', message: say('ends'), marks: [], line: [] };
  const difference = differenceOf(game, move, reply, best);
  const answer =
    difference?.reply && difference.reply !== reply.pv[0]
      ? { ...NO_LINE, pv: [difference.reply] }
      : reply;
  const line = [move, ...answer.pv].slice(0, SHOWN_TURNS);
  if (!difference)
    return { kind: 'line', message: say('answered'), marks: reply.pv.slice(0, 1), line };
  const { kind, marks } = difference;
  return { kind, message: tell(kind, game, difference, answer), marks, line };
}

/** As `reasonAgainst`, for a review: it may name the better move, and says what perfect play makes of both. */
export function objectionTo(
  game: Game,
  move: string,
  reply: Opinion | undefined,
  best: Opinion,
): Objection {
  const objection = objectionInPlay(game, move, reply, best);
  const change = `${best.value}-to-${opposite(reply?.value ?? null)}`;
  if (!hasOwn(table, change)) return objection;
  const first = say(change as keyof typeof table);
  if (objection.kind === 'line') return { ...objection, kind: 'value', message: first };
  return { ...objection, message: sayOfRules('both', { first, second: objection.message }) };
}

function objectionInPlay(
  game: Game,
  move: string,
  reply: Opinion | undefined,
  best: Opinion,
): Objection {
  const against = reasonAgainst(game, move, reply, best);
  const missed = /^lacks-|^parried|^ends$/.test(against.kind) && reasonFor(game, best);
  if (!missed || missed.kind === 'line' || missed.kind === 'value')
    return { ...against, isMiss: false };
  const message = say('misses', { move: best.pv[0] ?? '', reason: missed.message });
  return { ...missed, message, isMiss: true };
}
