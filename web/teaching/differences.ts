// What differs between a move and a better one, as facts that can be checked on the board.
import type { Game, Turn } from '../engine/rules/game.js';
import { kingsOf } from '../games/points.js';
import { rowsAreMills } from '../games/wording.js';
import { type Line, type Motif, type MotifKind, byEnding, motifsOf } from './motifs.js';
import {
  type Try,
  after,
  captures,
  closesMill,
  movesOf,
  targetsOf,
  threatsOf,
  triesOf,
  wins,
  withoutRemoval,
} from './threats.js';

/** The opponent's motifs that count against a move. A mere threat or a parry does not. */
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
type Blow = (typeof BLOWS)[number];
const FORCED_WINS: readonly MotifKind[] = ['two-ways-out', 'way-out', 'trap', 'forced-win'];

/** What the better move does, and this one does not. */
type Lack =
  | 'win'
  | 'escape'
  | 'take-king'
  | 'threaten-win'
  | 'threaten-escape'
  | 'threaten-king'
  | 'mill'
  | 'capture'
  | 'two-mills'
  | 'threaten-mill'
  | 'preparation';

export type DifferenceKind =
  | `allows-${Blow}`
  | `lacks-${Lack}`
  | 'parried'
  | 'parried-mill'
  | 'king-room'
  | 'less-room'
  | 'more-room';

export interface Difference {
  readonly kind: DifferenceKind;
  /** The points that the sentence names. */
  readonly points: readonly string[];
  /** What to draw after the move. None of them is the better move. */
  readonly marks: readonly string[];
  /** The opponent's answer that shows it. */
  readonly reply?: string | undefined;
  /** A number after the move, and the same after the better one. */
  readonly counts?: readonly [tried: number, better: number];
}

/** A move, and the position after it. */
class Outcome {
  readonly game: Game;
  readonly turn: Turn;
  /** The opponent's best line from here. */
  readonly answer: Line;
  readonly replies: readonly Try[];
  /** What the mover would do next, if the opponent made no move. */
  readonly threats: readonly Try[];
  #blows: readonly Motif[] | undefined;

  constructor(before: Game, move: string, answer: Line) {
    this.game = before.clone();
    this.turn = this.game.play(move);
    this.answer = answer;
    this.replies = triesOf(this.game);
    this.threats = threatsOf(this.game);
  }

  /** What the opponent's best line achieves. */
  get blows(): readonly Motif[] {
    return (this.#blows ??= this.answer.pv.length ? motifsOf(this.game, this.answer) : []);
  }

  get reply(): string | undefined {
    return this.answer.pv[0];
  }

  /** The opponent's best answer if it is among `turns`, and else the first of them. */
  choose(turns: readonly Try[]): Try | undefined {
    return turns.find(({ move }) => move === this.reply) ?? turns[0];
  }
}

interface Contrast {
  readonly before: Game;
  readonly tried: Outcome;
  readonly better: Outcome;
  /** The better move's whole line. */
  readonly best: Line;
}

type Finder = (contrast: Contrast) => Difference | false | undefined;

const millsOf = (turns: readonly Turn[]): string[] => targetsOf(turns.filter(closesMill));
const sandwiches = (turn: Turn): boolean => captures(turn) && !closesMill(turn);
const rowsOf = (turns: readonly Turn[]): string[] => [
  ...new Set(turns.flatMap(({ rows }) => rows.flat())),
];

/** A difference that is drawn as the opponent's reply, with any further `marks`. */
function shown(
  kind: DifferenceKind,
  { reply }: Outcome,
  marks: readonly string[] = [],
): Difference {
  return { kind, points: [], marks: reply ? [reply, ...marks] : marks, reply };
}

function allowed(kind: Blow, reply: Turn, points: readonly string[], marks = points): Difference {
  return { kind: `allows-${kind}`, points, marks: [reply.move, ...marks], reply: reply.move };
}

/** A blow of the opponent's best line, unless the better move allows the same. */
function inLine(kinds: readonly MotifKind[]): Finder {
  return ({ tried, better }) => {
    const isMeant = ({ kind }: Motif): boolean => kinds.includes(kind);
    const blow = tried.blows.find(isMeant);
    if (!blow || better.blows.some(isMeant)) return false;
    const isSame = (turn: Turn): boolean =>
      captures(turn) && withoutRemoval(turn.move) === withoutRemoval(tried.reply ?? '');
    if (kinds !== FORCED_WINS && better.replies.some(isSame)) return false;
    return { ...shown(`allows-${blow.kind as Blow}`, tried, blow.marks), points: blow.points };
  };
}

const allowsWin: Finder = ({ tried, better }) => {
  const blow = !better.replies.some(wins) && tried.choose(tried.replies.filter(wins));
  return (
    blow && allowed(byEnding(blow, ['escape', 'take-king', 'win']), blow, targetsOf([blow]), [])
  );
};

const missesWin: Finder = ({ before, tried, better: { game, turn } }) =>
  game.result?.winner === before.turn &&
  shown(`lacks-${byEnding(game, ['escape', 'take-king', 'win'])}`, tried, [
    ...kingsOf(tried.game.pieces),
    ...turn.captures,
  ]);

/** The better move threatens to win. This one does not, or makes a threat that can be met. */
const missesThreat: Finder = ({ tried, better, best }) => {
  const [blow] = better.threats.filter(wins);
  if (!blow) return false;
  const own = tried.threats.filter(wins);
  if (!own.length) {
    const kind = byEnding(blow, ['threaten-escape', 'threaten-king', 'threaten-win']);
    return shown(`lacks-${kind}`, tried, kingsOf(tried.game.pieces));
  }
  return (best.winIn ?? 0) > 0 && isParried(tried, wins) && shown('parried', tried, movesOf(own));
};

function isParried({ game, reply }: Outcome, isBlow: (turn: Try) => boolean): boolean {
  return reply !== undefined && !triesOf(after(game, reply)).some(isBlow);
}

/** The better move makes no threat yet, but clears the way for one that cannot be met. */
const missesPreparation: Finder = ({ tried, better, best }) => {
  const [, , next = ''] = best.pv;
  if ((best.winIn ?? 0) <= 0 || better.threats.some(wins)) return false;
  const own = tried.threats.filter(wins);
  if (own.length) return isParried(tried, wins) && shown('parried', tried, movesOf(own));
  const follows = (game: Game): boolean =>
    game.legalMoves().includes(next) && threatsOf(after(game, next)).some(wins);
  const isPrepared = better.reply !== undefined && follows(after(better.game, better.reply));
  const isStopped = tried.reply !== undefined && !follows(after(tried.game, tried.reply));
  return isPrepared && isStopped && shown('lacks-preparation', tried, kingsOf(tried.game.pieces));
};

const missesMill: Finder = ({ tried, better: { turn } }) =>
  closesMill(turn) &&
  !closesMill(tried.turn) &&
  shown(
    'lacks-mill',
    tried,
    rowsOf([turn]).filter((point) => point !== turn.to),
  );

/** The opponent can close a mill that the better move stops, and cannot close as many after that. */
const allowsMill: Finder = ({ tried, better }) => {
  const anyway = millsOf(better.replies);
  const blows = tried.replies.filter((turn) => closesMill(turn) && !anyway.includes(turn.to ?? ''));
  const blow = millsOf(tried.replies).length > anyway.length && tried.choose(blows);
  return blow && allowed('mill', blow, targetsOf([blow]), rowsOf([blow]));
};

const allowsCapture: Finder = ({ tried, better }) => {
  const blow = tried.replies.find((turn) => turn.move === tried.reply && sandwiches(turn));
  return !better.replies.some(sandwiches) && blow && allowed('capture', blow, blow.captures);
};

/** The opponent's moves that open two mills, where it has none to close yet. */
function forksOf({ game, replies }: Outcome): Try[] {
  if (!rowsAreMills(game.ruleset) || replies.some(closesMill)) return [];
  return replies.filter(({ move }) => millsOf(threatsOf(after(game, move))).length > 1);
}

/** The move allows two open mills. That does not count if the mover can close a mill first. */
const allowsFork: Finder = ({ tried, better }) => {
  const fork = !tried.threats.some(closesMill) && tried.choose(forksOf(tried));
  if (!fork || forksOf(better).length) return false;
  return allowed('two-mills', fork, millsOf(threatsOf(after(tried.game, fork.move))).slice(0, 2));
};

const missesCapture: Finder = ({ tried, better: { turn } }) =>
  sandwiches(turn) && !captures(tried.turn) && shown('lacks-capture', tried, turn.captures);

/** The better move leaves more mills open, or one that the opponent cannot stop. */
const missesMillThreat: Finder = ({ tried, better }) => {
  const [own, wanted] = [millsOf(tried.threats), millsOf(better.threats)];
  const marks = rowsOf(tried.threats.filter(closesMill));
  if (wanted.length > 1 && own.length < 2) return shown('lacks-two-mills', tried, marks);
  if (wanted.length && !own.length) return shown('lacks-threaten-mill', tried);
  return false;
};

/** The move opens a mill that is simply stopped, where the better one's line wins a piece. */
const millIsParried: Finder = ({ before, tried, best }) =>
  tried.threats.some(closesMill) &&
  isParried(tried, closesMill) &&
  gainsLater(before, best) &&
  shown('parried-mill', tried, rowsOf(tried.threats.filter(closesMill)));

const gainsLater = (before: Game, line: Line): boolean =>
  motifsOf(before, line).some(({ kind }) => kind === 'gain');

/** The better move opens no mill yet, but makes ready a move that opens two or closes one. */
const missesMillPreparation: Finder = ({ before, tried, better, best }) => {
  const [, , next = ''] = best.pv;
  const follows = ({ game, reply }: Outcome): boolean => {
    const then = reply === undefined ? undefined : after(game, reply);
    const turn =
      then && triesOf(then).find(({ move }) => withoutRemoval(move) === withoutRemoval(next));
    return Boolean(
      turn && (closesMill(turn) || threatsOf(after(then, turn.move)).some(closesMill)),
    );
  };
  return (
    gainsLater(before, best) &&
    follows(better) &&
    !follows(tried) &&
    shown('lacks-preparation', tried)
  );
};

const ROOM = 2;

const kingRoom: Finder = ({ before, tried, better }) => {
  const isOwn = before.pieces.get(kingsOf(before.pieces)[0] ?? '')?.player === before.turn;
  const reach = ({ game, threats, replies }: Outcome): string[] =>
    targetsOf((isOwn ? threats : replies).filter(({ from }) => game.pieces.get(from ?? '')?.king));
  const counts = [reach(tried).length, reach(better).length] as const;
  const loss = isOwn ? counts[1] - counts[0] : counts[0] - counts[1];
  const marks = [...kingsOf(tried.game.pieces), ...reach(tried)];
  return loss >= ROOM && { kind: 'king-room', points: [], marks, counts };
};

/** Room is the number of points that a side's pieces can move to. Placements say nothing of it. */
const room: Finder = ({ tried, better }) => {
  const reach = (turns: readonly Turn[]): string[] => targetsOf(turns.filter(({ from }) => from));
  const [own, ownWanted] = [reach(tried.threats), reach(better.threats)];
  const [foe, foeWanted] = [reach(tried.replies), reach(better.replies)];
  const less = ownWanted.length - own.length;
  const more = foe.length - foeWanted.length;
  if (Math.max(less, more) < ROOM || less + more < ROOM) return false;
  return less >= more
    ? {
        kind: 'less-room',
        points: [],
        marks: ownWanted.filter((point) => !own.includes(point)),
        counts: [own.length, ownWanted.length],
      }
    : {
        kind: 'more-room',
        points: [],
        marks: foe.filter((point) => !foeWanted.includes(point)),
        counts: [foe.length, foeWanted.length],
      };
};

const AGAINST_LOSS = [allowsWin, missesWin, inLine(FORCED_WINS)];
const FOR_WIN = [missesThreat, missesPreparation];
const FOR_PIECES = [
  missesMill,
  inLine(['double-mill']),
  allowsMill,
  allowsCapture,
  allowsFork,
  missesCapture,
  missesMillThreat,
  millIsParried,
  inLine(['gain']),
  missesMillPreparation,
];
const FOR_ROOM = [kingRoom, room];

/** The weightiest difference between `move`, which `answer` follows, and the first move of `best`. */
export function differenceOf(
  before: Game,
  move: string,
  answer: Line,
  best: Line,
): Difference | undefined {
  const [first = '', ...rest] = best.pv;
  const winIn = best.winIn && best.winIn < 0 ? -best.winIn - 1 : null;
  const tried = new Outcome(before, move, answer);
  const contrast = { before, best, tried, better: new Outcome(before, first, { pv: rest, winIn }) };
  // If the better move wins by force, reasons about winning come before reasons about material.
  const middle = (best.winIn ?? 0) > 0 ? [...FOR_WIN, ...FOR_PIECES] : [...FOR_PIECES, ...FOR_WIN];
  for (const find of [...AGAINST_LOSS, ...middle, ...FOR_ROOM]) {
    const difference = find(contrast);
    if (difference) return difference;
  }
  return undefined;
}
