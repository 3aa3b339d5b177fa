// The one source of reasons for hints, reviews and puzzles. Where no motif is found, it shows the line.
import { hasOwn } from '../support/compat.js';
import type { Value } from '../engine/exact/values.js';
import type { Game } from '../engine/rules/game.js';
import { sideName } from '../games/wording.js';
import { say, table } from '../locales/en/coach.js';
import { say as sayOfRules } from '../locales/en/rules.js';
import type { table as kingTable } from '../locales/en/teach-king.js';
import { type Message, type Parameters, allOf } from '../locales/message.js';
import { kingWordsOf } from './king-words.js';
import { type Line, type Motif, type MotifKind, motifsOf } from './motifs.js';
import { after } from './threats.js';

/** What the engine makes of a position, for the player to move. */
export interface Opinion extends Line {
  /** With perfect play, where that is known. */
  readonly value: Value | null;
}

export interface Reason {
  readonly kind: MotifKind | 'value' | 'line';
  readonly message: Message;
  /** `d2` is a point, and `e2-c2` an arrow. */
  readonly marks: readonly string[];
  /** The turns that it speaks of. */
  readonly line: readonly string[];
}

export interface Objection extends Reason {
  /** Whether `kind` and `line` tell of the better move, and not of the opponent's reply. */
  readonly isMiss: boolean;
}

const SHOWN_TURNS = 5;

/** The motifs that do harm. A mere threat or a parry by the opponent is no reason against a move. */
const BLOWS = [
  'win',
  'escape',
  'take-king',
  'two-ways-out',
  'way-out',
  'trap',
  'forced-win',
  'double-mill',
  'mill',
  'capture',
  'two-mills',
  'gain',
] as const;
type Blow = Motif & { readonly kind: (typeof BLOWS)[number] };

function isBlow(motif: Motif): motif is Blow {
  return BLOWS.some((kind) => kind === motif.kind);
}

export function opposite(value: Value | null): Value | null {
  return value === 'win' ? 'loss' : value === 'loss' ? 'win' : value;
}

function tell(
  key: `does-${MotifKind}` | `allows-${Blow['kind']}`,
  game: Game,
  { kind, points, marks, length = 1 }: Motif,
  { pv, winIn }: Line,
): Reason {
  const line = pv.slice(0, length);
  const [from = '', to = ''] = points;
  const parameters: Parameters = {
    side: sideName(game.turn, game.ruleset),
    points: allOf(points),
    line: line.join(' '),
    count: Math.ceil((winIn ?? 0) / 2),
    from,
    to,
  };
  const message = hasOwn(table, key)
    ? say(key as keyof typeof table, parameters)
    : kingWordsOf(game.ruleset)(key as keyof typeof kingTable, parameters);
  return { kind, message, marks, line };
}

/** Why the first move of `best` is good in `game`. What is `obvious` is said only for want of more. */
export function reasonFor(game: Game, best: Opinion, obvious?: MotifKind): Reason {
  const motifs = motifsOf(game, best);
  const motif = motifs.find(({ kind }) => kind !== obvious) ?? motifs[0];
  if (motif) return tell(`does-${motif.kind}`, game, motif, best);
  const line = best.pv.slice(0, SHOWN_TURNS);
  const expected = say('does-line', { line: line.join(' ') });
  if (best.value !== 'win' && best.value !== 'draw')
    return { kind: 'line', message: expected, marks: [], line };
  return { kind: 'value', message: say(`does-keep-${best.value}`), marks: [], line };
}

/** What `reply` does to the player who has just moved, unless it would follow `best` too. */
function blowAfter(
  game: Game,
  move: string,
  reply: Opinion,
  best: Opinion | undefined,
): Blow | undefined {
  const [better, ...answer] = best?.pv ?? [];
  const winIn = best?.winIn && best.winIn < 0 ? -best.winIn - 1 : null;
  const anyway =
    better && answer.length ? motifsOf(after(game, better), { pv: answer, winIn }) : [];
  return motifsOf(after(game, move), reply)
    .filter(isBlow)
    .find(({ kind }) => !anyway.some((each) => each.kind === kind));
}

/**
 * Why `move` is bad in `game`. `reply` is the opinion of the position after it, unless it ends the
 * game. Without `best`, the reason does not give the better move away.
 */
export function reasonAgainst(
  game: Game,
  move: string,
  reply: Opinion | undefined,
  best?: Opinion,
): Objection {
  const objection = objectionInPlay(game, move, reply, best);
  const change = `${best?.value}-to-${opposite(reply?.value ?? null)}`;
  if (!hasOwn(table, change)) return objection;
  const first = say(change as keyof typeof table);
  return {
    ...objection,
    kind: objection.kind === 'line' ? 'value' : objection.kind,
    message: sayOfRules('both', { first, second: objection.message }),
  };
}

/** What the lines show, with no word of perfect play. */
function objectionInPlay(
  game: Game,
  move: string,
  reply: Opinion | undefined,
  best: Opinion | undefined,
): Objection {
  const blow = reply && blowAfter(game, move, reply, best);
  const missed = best && motifsOf(game, best).find(isBlow);
  const missesWin = (best?.winIn ?? 0) > 0 && (reply?.winIn ?? 0) <= 0;
  if (best && missed && (!blow || missesWin)) {
    const reason = tell(`does-${missed.kind}`, game, missed, best);
    const message = say('misses', { move: best.pv[0] ?? '', reason: reason.message });
    return { ...reason, message, isMiss: true };
  }
  if (!reply) return { kind: 'line', message: say('ends'), marks: [], line: [], isMiss: false };
  if (blow) {
    const reason = tell(`allows-${blow.kind}`, after(game, move), blow, reply);
    return { ...reason, marks: [...reply.pv.slice(0, 1), ...blow.marks], isMiss: false };
  }
  const line = reply.pv.slice(0, SHOWN_TURNS);
  const message = say('answered', { line: line.join(' ') });
  return { kind: 'line', message, marks: line.slice(0, 1), line, isMiss: false };
}
