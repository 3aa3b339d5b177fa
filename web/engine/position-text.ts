// A position as text: `LAYOUT TURN [HANDS] QUIET [@POINT]`. `docs/engine.md` has the format.
import { Checker } from '../games/checks.js';
import { quote } from '../games/errors.js';
import {
  type Piece,
  countPieces,
  formatLayout,
  kingsOf,
  parseLayout,
  pointsOf,
  startingHand,
  startingPieces,
  taflKind,
} from '../games/points.js';
import { PLAYERS, type Player, type Ruleset, type TaflRuleset } from '../games/ruleset.js';

export interface Setup {
  readonly pieces: ReadonlyMap<string, Piece>;
  readonly turn: Player;
  readonly hands: Readonly<Record<Player, number>>;
  readonly quiet: number;
  /** The point just played to, where the board alone doesn't show that this move won. */
  readonly decidedAt?: string | undefined;
}

export function refusePosition(reason: string): never {
  return new Checker('invalid-position').fail('position', reason);
}

export function startingSetup(ruleset: Ruleset): Setup {
  const hand = startingHand(ruleset);
  return {
    pieces: startingPieces(ruleset),
    turn: ruleset.family === 'tafl' ? ruleset.first : 'p1',
    hands: { p1: hand, p2: hand },
    quiet: 0,
  };
}

export function formatPosition(
  ruleset: Ruleset,
  { pieces, turn, hands, quiet, decidedAt }: Setup,
): string {
  const fields = [formatLayout(ruleset, pieces), turn];
  if (startingHand(ruleset)) fields.push(`${hands.p1},${hands.p2}`);
  return [...fields, quiet, ...(decidedAt ? [`@${decidedAt}`] : [])].join(' ');
}

const FIELDS = /^(?: (p[12]))?(?: (\d{1,2}),(\d{1,2}))?(?: (\d{1,6}))?(?: @(\w{2,3}))?$/;

export function parsePosition(ruleset: Ruleset, text: unknown): Setup {
  if (typeof text !== 'string') return refusePosition(`expected text, but got ${quote(text)}`);
  const [layout = '', ...rest] = text.trim().split(/\s+/);
  const pieces = parseLayout(ruleset, layout, refusePosition);
  const [, turn, first = '0', second = '0', quiet = '0', decidedAt] =
    FIELDS.exec(rest.map((field) => ` ${field}`).join('')) ??
    refusePosition(
      `${quote(rest.join(' '))} should be the player to move, the hands and the quiet turns, like "p1 3,3 0"`,
    );
  const start = startingSetup(ruleset);
  const setup: Setup = {
    pieces,
    turn: PLAYERS.find((player) => player === turn) ?? start.turn,
    hands: { p1: Number(first), p2: Number(second) },
    quiet: Number(quiet),
    decidedAt,
  };
  if (decidedAt && !pointsOf(ruleset).some(({ name }) => name === decidedAt)) {
    refusePosition(`the board has no point ${quote(decidedAt)}`);
  }
  checkCounts(setup, start);
  if (ruleset.family === 'tafl') checkTafl(ruleset, setup, start);
  return setup;
}

function checkCounts({ pieces, hands, turn }: Setup, start: Setup): void {
  for (const player of PLAYERS) {
    const total = countPieces(pieces, player) + hands[player];
    const most = countPieces(start.pieces, player) + start.hands[player];
    if (total > most)
      refusePosition(`${player} has ${total} pieces, but the game gives it ${most}`);
    if (hands[player] > start.hands[player]) {
      refusePosition(
        `${player} has ${hands[player]} in hand, but starts with ${start.hands[player]}`,
      );
    }
  }
  if (hands.p1 + hands.p2 > 0 && hands.p2 - hands.p1 !== (turn === 'p2' ? 1 : 0)) {
    refusePosition(`hands of ${hands.p1} and ${hands.p2} cannot occur with ${turn} to move`);
  }
}

function checkTafl(ruleset: TaflRuleset, { pieces }: Setup, start: Setup): void {
  const kings = kingsOf(pieces).length;
  if (kings !== 1) refusePosition(`there must be one king, but there are ${kings}`);
  for (const [noun, area] of [
    ['the throne', ruleset.throne],
    ['a corner', ruleset.corners],
  ] as const) {
    for (const square of area.squares) {
      const piece = pieces.get(square);
      if (!piece || piece === start.pieces.get(square)) continue;
      const kind = taflKind(piece);
      if (!area.stop.includes(kind))
        refusePosition(`${square} is ${noun}, where no ${kind} may stand`);
    }
  }
}
