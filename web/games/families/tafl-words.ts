import { say } from '../../locales/en/rules.js';
import { type Message, allOf, oneOf } from '../../locales/message.js';
import { innerCampSquares } from '../camps.js';
import { countPieces } from '../points.js';
import {
  type Player,
  type SpecialSquares,
  TAFL_PIECES,
  type TaflPiece,
  type TaflRuleset,
} from '../ruleset.js';
import { repetitionRule } from './common.js';
import type { FamilyWords, Pieces, SayOfKing, Sentence } from './family.js';

const KINDS = { p1: 'attacker', p2: 'defender' } as const;

const side = (player: Player): Message => say(`${KINDS[player]}s`);

export const taflWords: FamilyWords<TaflRuleset> = {
  side,
  piece: (player) => say(KINDS[player]),
  rules,
  // The defenders' loss is one of Copenhagen's published rules, and no addition of ours.
  repetition(ruleset) {
    const rule = repetitionRule(ruleset);
    if (ruleset.repetition === 'p2-forbidden') return say('defendersMayNotRepeat');
    return rule && ruleset.repetition === 'p2-loses' ? say('noRepeating', rule.parameters) : rule;
  },
  quietLimit: 'noCapture',
  goal({ escape }, player, ofKing) {
    const place = escape === 'edge' ? 'Edge' : 'Corner';
    return ofKing(player === 'p1' ? 'goalCapture' : player ? `goal${place}` : `goals${place}`);
  },
  wins: (winner) => say('sidesWin', { sides: side(winner) }),
  blocked: (loser) => say('sidesBlocked', { sides: side(loser) }),
  tooFewPieces: (loser) => say('sidesGone', { sides: side(loser) }),
};

function rules(ruleset: TaflRuleset, start: Pieces, ofKing: SayOfKing): Sentence[] {
  const { size, corners, escape, kingStrength, shieldwall } = ruleset;
  return [
    ofKing(`${KINDS[ruleset.first]}sBegin`, {
      size,
      attackers: countPieces(start, 'p1'),
      defenders: countPieces(start, 'p2'),
    }),
    ofKing(escape === 'edge' ? 'toEdge' : 'toCorner', { squares: oneOf(corners.squares) }),
    say('slide'),
    ofKing('capture'),
    describeArea(ruleset.throne, 'throne', ofKing),
    describeArea(corners, 'corner', ofKing),
    ...describeCamps(ruleset, ofKing),
    ofKing(ruleset.kingArms),
    ofKing(kingStrength === 'strong' && escape === 'corner' ? 'safeOnEdge' : kingStrength),
    ruleset.linnaeanCapture && ofKing('linnaean'),
    shieldwall !== 'none' && ofKing(`${shieldwall}Wall`),
    ruleset.exitFort && ofKing('fort'),
    ruleset.encirclement && ofKing('ring'),
  ];
}

function describeCamps(ruleset: TaflRuleset, ofKing: SayOfKing): Sentence[] {
  const inner = innerCampSquares(ruleset);
  if (!ruleset.camps.length) return [];
  return [
    say('camps', { squares: allOf(ruleset.camps) }),
    say('both', {
      first: ofKing('campsCapture'),
      second: inner.length
        ? say('campsTakeMost', { squares: allOf(inner) })
        : say('campsTakeAttackers'),
    }),
  ];
}

function describeArea(
  { squares, stop, cross, hostileWhenEmpty, hostileWhenOccupied }: SpecialSquares,
  kind: 'throne' | 'corner',
  ofKing: SayOfKing,
): Sentence {
  const who = (role: 'Mover' | 'Victim', pieces: readonly TaflPiece[]): Message => {
    const amount = pieces.length === TAFL_PIECES.length ? 'all' : pieces.length ? 'only' : 'no';
    const names = pieces.map((piece) =>
      piece === 'king' ? ofKing(`as${role}`) : say(`${piece}${role}s`),
    );
    return say(`${amount}${role}s`, { pieces: allOf(names) });
  };
  return (
    squares.length > 0 &&
    say('both', {
      first: say(squares.length > 1 ? `${kind}s` : kind, {
        squares: allOf(squares),
        stop: who('Mover', stop),
        cross: who('Mover', cross),
      }),
      second: say(
        hostileWhenEmpty.join() === hostileWhenOccupied.join() ? 'hostile' : 'hostileByState',
        { empty: who('Victim', hostileWhenEmpty), occupied: who('Victim', hostileWhenOccupied) },
      ),
    })
  );
}
