// The rules in plain words, composed from the ruleset so that they cannot drift from what is played.
import { centreSquare, countPieces, pointsOf, startingPieces } from './points.js';
import type {
  GridRuleset,
  MillRuleset,
  Ruleset,
  SpecialSquares,
  TaflPiece,
  TaflRuleset,
} from './ruleset.js';

/** Turns without a placement or a capture after which the draw rules end a game. */
export const QUIET_LIMIT = 100;

type Sentence = string | false;

export interface TaflWords {
  readonly king: string;
  readonly piece: string;
}

/** Sahmatloudi's reconstruction has its own names for the pieces. */
export function taflWords(ruleset: Ruleset): TaflWords {
  return ruleset.name.startsWith('Sahmatloudi')
    ? { king: 'jarl', piece: 'thrall' }
    : { king: 'king', piece: 'piece' };
}

export function describeRules(ruleset: Ruleset): string[] {
  const sentences =
    ruleset.family === 'tafl'
      ? describeTafl(ruleset)
      : ruleset.family === 'mill'
        ? describeMill(ruleset)
        : describeGrid(ruleset);
  sentences.push(
    ruleset.blocked === 'loses'
      ? 'A player who cannot move loses.'
      : 'A player who cannot move passes, and two passes in a row are a draw.',
  );
  return sentences.filter((sentence) => sentence !== false);
}

export function describeDrawRules(ruleset: Ruleset): string {
  const second = ruleset.family === 'tafl' ? 'the defenders lose' : 'the second player loses';
  const repeated = {
    ignored: false,
    draw: 'the game is drawn',
    'p2-loses': second,
    'mover-wins': 'whoever brought it about wins',
    'mover-loses': 'whoever brought it about loses',
  }[ruleset.repetition];
  const progress = ruleset.family === 'tafl' ? 'a capture' : 'a placement or a capture';
  return (
    `A modern addition, so that every game ends: ${QUIET_LIMIT} turns in a row without ${progress} are a draw.` +
    (repeated ? ` If a position occurs a third time, ${repeated}.` : '')
  );
}

function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`
    : items.join('');
}

function describeMill(ruleset: MillRuleset): Sentence[] {
  const { pieces, fliesAt, flyingPoints, losesAt } = ruleset;
  return [
    `The board has ${pointsOf(ruleset).length} points, and each player has ${pieces} pieces. Light moves first.`,
    'Take turns to place a piece on an empty point. Once your hand is empty, move a piece along a line to an empty point next to it.',
    `${ruleset.exactlyThree ? 'Exactly three' : 'Three'} of your pieces in a row along a line are a mill. When your piece closes a mill, you must remove one enemy piece. Two mills at once still remove one.`,
    {
      loose: `A piece in a ${ruleset.exactlyThree ? 'row of three or more' : 'mill'} can never be removed. If that goes for all enemy pieces, nothing is removed.`,
      'loose-first': 'A piece in a mill can be removed only if all enemy pieces are in mills.',
      any: 'Any enemy piece can be removed, even one in a mill.',
    }[ruleset.removal],
    fliesAt > 0 && `With ${fliesAt} pieces or fewer you fly: you may move to any empty point.`,
    flyingPoints.length > 0 &&
      `A piece on ${listed(flyingPoints, 'or')} may move to any empty point.`,
    describeLoss(losesAt, 'piece'),
    ruleset.fullBoardDraws && 'A full board is a draw.',
  ];
}

function describeLoss(losesAt: number, piece: string): string {
  return losesAt === 0
    ? `You win by taking every enemy ${piece}, down to the last.`
    : `You win by leaving your opponent with ${losesAt} ${piece}${losesAt > 1 ? 's' : ''}, on the board and in hand together.`;
}

function describeGrid(ruleset: GridRuleset): Sentence[] {
  const { size, hand, mill, fliesAt, losesAt } = ruleset;
  const onBoard = startingPieces(ruleset);
  const centre = centreSquare(size);
  const directions = ruleset.diagonalMills
    ? 'along a rank, a file or a diagonal'
    : 'along a rank or a file';
  const row = 'three or more of your markers in a row, diagonals included';
  return [
    `The board has ${size}×${size} squares. Light moves first.`,
    onBoard.size > 0 &&
      `Light starts with ${countPieces(onBoard, 'p1')} markers on the board, and Dark with ${countPieces(onBoard, 'p2')}.`,
    hand > 0 &&
      `Each player has ${hand} markers in hand, and places one on an empty square each turn until none is left.`,
    mill !== 'none' &&
      `Placing a marker to make ${mill === 'exactly-three' ? 'exactly three' : 'three or more'} in a row ${directions} removes one enemy marker of your choice. Moving into a row removes nothing.`,
    mill !== 'none' &&
      ruleset.rowsProtect &&
      'A marker in a row of three or more along a rank or a file cannot be removed that way.',
    {
      none: 'Markers never move.',
      step: `${hand ? 'After that, a' : 'A'} marker steps to an empty square next to it, never diagonally. The step captures each single enemy marker that it sandwiches against another of yours.`,
      knight: 'A marker leaps like a chess knight, and captures an enemy by landing on it.',
    }[ruleset.movement],
    fliesAt > 0 &&
      `With ${fliesAt} markers or fewer you fly to any empty square instead, and capture nothing.`,
    {
      none: false as const,
      centre: `You win by reaching ${centre}.`,
      row: `You win by making ${row}.`,
      'row-with-centre': `You win by making ${row}, through the marker just played, while you hold ${centre}.`,
    }[ruleset.goal],
    losesAt !== null && describeLoss(losesAt, 'marker'),
  ];
}

function describeTafl(ruleset: TaflRuleset): Sentence[] {
  const { king, piece } = taflWords(ruleset);
  const pieces = startingPieces(ruleset);
  const { size, corners, shieldwall } = ruleset;
  const goal = ruleset.escape === 'edge' ? 'any square on the edge' : listed(corners.squares, 'or');
  return [
    `On ${size}×${size} squares, ${countPieces(pieces, 'p1')} attackers face ${countPieces(pieces, 'p2')} defenders and their ${king}. The ${ruleset.first === 'p1' ? 'attackers' : 'defenders'} move first.`,
    `The defenders win when the ${king} reaches ${goal}. The attackers win by capturing it.`,
    'Every piece slides any distance along a rank or a file, like a rook in chess.',
    `You capture a ${piece} by moving next to it so that it stands between two of yours. One move can capture in several directions, and moving between two enemies is safe.`,
    describeArea(ruleset.throne, 'throne', king),
    describeArea(corners, 'corner', king),
    {
      armed: `The ${king} captures like any other piece.`,
      unarmed: `The ${king} takes no part in captures.`,
      hammer: `The ${king} captures by moving, but others cannot capture against it.`,
      anvil: `Others can capture against the ${king}, but its own move captures nothing.`,
    }[ruleset.kingArms],
    {
      weak: `The ${king} is captured like any other piece, between two enemies.`,
      'strong-near-throne': `On the throne or next to it, the ${king} is captured when all four squares around it are against it. Anywhere else, two opposite ones are enough.`,
      strong: `The ${king} is captured when all four squares around it are against it${ruleset.escape === 'corner' ? ', so it is safe on the edge' : ''}.`,
      surrounded: `The ${king} is captured when every square around it is against it, on the edge too.`,
    }[ruleset.kingStrength],
    ruleset.linnaeanCapture &&
      `When attackers hold three sides of the ${king} on its throne, a defender on the fourth can be captured against the throne.`,
    shieldwall !== 'none' &&
      `Shieldwall: move to the end of a row of two or more enemies along the edge to capture them all, if each has one of yours in front of it and the far end is ${shieldwall === 'strong' ? 'a corner or ' : ''}one of yours. A ${king} in the row is spared.`,
    ruleset.exitFort &&
      `Exit fort: the defenders also win when the ${king} is on the edge, can move, and is walled off by defenders that cannot be captured.`,
    ruleset.encirclement &&
      `The attackers also win by encircling all defenders and the ${king}, so that none has a way to the edge.`,
  ];
}

function describeArea(area: SpecialSquares, noun: string, king: string): Sentence {
  if (!area.squares.length) return false;
  const names = { attacker: 'attackers', defender: 'defenders', king: `the ${king}` };
  const who = (pieces: readonly TaflPiece[], all: string, none: string): string =>
    pieces.length === 3
      ? all
      : pieces.length
        ? `only ${listed(pieces.map((piece) => names[piece]))}`
        : none;
  const empty = who(area.hostileWhenEmpty, 'both sides', 'nobody');
  const occupied = who(area.hostileWhenOccupied, 'both sides', 'nobody');
  const [subject, it] =
    area.squares.length > 1 ? [`The ${noun}s are`, 'one'] : [`The ${noun} is`, 'it'];
  return (
    `${subject} ${listed(area.squares)}: ${who(area.stop, 'any piece', 'no piece')} may move onto ${it}, and ${who(area.cross, 'any piece', 'no piece')} may cross ${it}. ` +
    `In a capture it counts against ${empty}${empty === occupied ? ', empty or not' : ` when empty, and against ${occupied} when occupied`}.`
  );
}
