// A position as text: `LAYOUT TURN [HANDS] QUIET [@POINT]`. `docs/engine.md` has the format.
import {
  formatLayout,
  mustPlace,
  parseLayout,
  pointsOf,
  startingHand,
  startingPieces,
} from '../../games/board.js';
import { Checker } from '../../games/checks.js';
import { quote } from '../../games/errors.js';
import { familyOf } from '../../games/families/index.js';
import { type Piece, countPieces } from '../../games/points.js';
import { PLAYERS, type Player, type Ruleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';

export interface Setup {
  readonly pieces: ReadonlyMap<string, Piece>;
  readonly turn: Player;
  readonly hands: Readonly<Record<Player, number>>;
  /** Turns since the last placement or capture. */
  readonly quietTurns: number;
  /** The point just played to, where the board alone doesn't show that this move won. */
  readonly decidedAt?: string | undefined;
}

/** The six digits that `FIELDS` reads. */
const MAX_WRITTEN_TURNS = 999_999;

const check: Checker = new Checker('invalid-position');

export function refusePosition(reason: Message): never {
  return check.fail('position', reason);
}

export function startingSetup(ruleset: Ruleset): Setup {
  const { hand, first } = familyOf(ruleset).start(ruleset);
  return {
    pieces: startingPieces(ruleset),
    turn: first,
    hands: { p1: hand, p2: hand },
    quietTurns: 0,
  };
}

export function formatPosition(
  ruleset: Ruleset,
  { pieces, turn, hands, quietTurns, decidedAt }: Setup,
): string {
  const fields = [formatLayout(ruleset, pieces), turn];
  if (startingHand(ruleset)) fields.push(`${hands.p1},${hands.p2}`);
  return [
    ...fields,
    Math.min(quietTurns, MAX_WRITTEN_TURNS),
    ...(decidedAt ? [`@${decidedAt}`] : []),
  ].join(' ');
}

const FIELDS = /^(?: (p[12]))?(?: (\d{1,2}),(\d{1,2}))?(?: (\d{1,6}))?(?: @(\w{2,3}))?$/;

export function parsePosition(ruleset: Ruleset, text: unknown): Setup {
  if (typeof text !== 'string') return check.expected('position', say('text'), text);
  const [layout = '', ...rest] = text.trim().split(/\s+/);
  const pieces = parseLayout(ruleset, layout, refusePosition);
  const [, turn, first = '0', second = '0', quietTurns = '0', decidedAt] =
    FIELDS.exec(rest.map((field) => ` ${field}`).join('')) ??
    refusePosition(say('positionFields', { text: quote(rest.join(' ')) }));
  const start = startingSetup(ruleset);
  const setup: Setup = {
    pieces,
    turn: PLAYERS.find((player) => player === turn) ?? start.turn,
    hands: { p1: Number(first), p2: Number(second) },
    quietTurns: Number(quietTurns),
    decidedAt,
  };
  if (decidedAt && !pointsOf(ruleset).some(({ name }) => name === decidedAt)) {
    refusePosition(say('noPoint', { point: quote(decidedAt) }));
  }
  checkCounts(setup, start);
  if (mustPlace(ruleset)) checkHands(setup);
  const objection = familyOf(ruleset).objection?.(ruleset, pieces, start.pieces);
  if (objection) refusePosition(objection);
  return setup;
}

function checkCounts({ pieces, hands }: Setup, start: Setup): void {
  for (const player of PLAYERS) {
    const total = countPieces(pieces, player) + hands[player];
    const most = countPieces(start.pieces, player) + start.hands[player];
    if (total > most) refusePosition(say('tooManyPieces', { player, count: total, limit: most }));
    if (hands[player] > start.hands[player]) {
      refusePosition(
        say('tooManyInHand', { player, count: hands[player], limit: start.hands[player] }),
      );
    }
  }
}

function checkHands({ hands, turn }: Setup): void {
  if (hands.p1 + hands.p2 > 0 && hands.p2 - hands.p1 !== (turn === 'p2' ? 1 : 0)) {
    refusePosition(say('unevenHands', { ...hands, player: turn }));
  }
}
