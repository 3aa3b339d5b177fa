// The idea of a move, as a fact that can be checked on the board. `reasons.ts` puts it into words.
import type { Game, Turn } from '../engine/rules/game.js';
import { parseMove } from '../engine/rules/notation.js';
import {
  type Try,
  captures,
  closesMill,
  isEscapeSure,
  movesOf,
  targetsOf,
  threatsOf,
  triesOf,
  victimsOf,
  wins,
} from './threats.js';

export type MotifKind =
  | 'win'
  | 'escape'
  | 'take-king'
  | 'two-ways-out'
  | 'way-out'
  | 'trap'
  | 'forced-win'
  | 'stop-win'
  | 'block-way'
  | 'save-king'
  | 'double-mill'
  | 'mill'
  | 'capture'
  | 'two-mills'
  | 'block-mill'
  | 'gain'
  | 'threaten-win'
  | 'threaten-escape'
  | 'threaten-king'
  | 'threaten-mill'
  | 'rescue'
  | 'threaten-capture';

export interface Motif {
  readonly kind: MotifKind;
  /** The points that the sentence names. */
  readonly points: readonly string[];
  /** What to draw beside the move: `d2` is a point, and `e2-c2` an arrow. */
  readonly marks: readonly string[];
  /** The turns that show it, where that takes more than the first. */
  readonly length?: number;
}

/** As much of a search's line as a motif needs. */
export interface Line {
  readonly pv: readonly string[];
  readonly winIn: number | null;
}

/** A gain that lies further off than this explains nothing to a person. */
const FORESIGHT_TURNS = 7;

interface Scene extends Line {
  readonly before: Game;
  readonly game: Game;
  readonly turn: Turn;
  /** The moves that the mover had. */
  readonly options: readonly Try[];
  /** What the opponent threatened before the move, and can still do after it. */
  readonly dangers: readonly Try[];
  readonly replies: readonly Try[];
  /** What the mover threatens after it. */
  readonly threats: readonly Try[];
}

type Finder = (scene: Scene) => Motif | false | undefined;

const motif = (kind: MotifKind, points: readonly string[] = [], marks = points): Motif => ({
  kind,
  points,
  marks,
});

/** The kind that goes with the way in which a winning move ends the game. */
export function byEnding<const Kind extends MotifKind>(
  { result }: Pick<Try, 'result'>,
  kinds: readonly [Kind, Kind, Kind],
): Kind {
  const [escape, capture, other] = kinds;
  return result?.reason === 'king-escaped'
    ? escape
    : result?.reason === 'king-captured'
      ? capture
      : other;
}

const winsNow: Finder = ({ game, turn }) =>
  game.result?.winner === turn.player &&
  motif(byEnding(game, ['escape', 'take-king', 'win']), targetsOf([turn]), []);

const sureEscape: Finder = ({ game, turn }) => {
  const ways = turn.player === 'p2' ? game.escapes() : [];
  const exits = ways.flatMap((way) => parseMove(way).to ?? []);
  if (!ways.length || !isEscapeSure(game)) return false;
  return motif(ways.length > 1 ? 'two-ways-out' : 'way-out', exits.slice(0, 2), ways);
};

const forcedWin: Finder = ({ winIn, pv, threats }) => {
  if (winIn === null || winIn < 2) return false;
  const blows = threats.filter(({ result }) => result?.reason === 'king-captured');
  return winIn === 3 && blows.length
    ? motif('trap', [], movesOf(blows))
    : { ...motif('forced-win'), length: Math.min(pv.length, FORESIGHT_TURNS) };
};

const stopsWin: Finder = ({ dangers, replies }) => {
  const stopped = dangers.filter(wins);
  if (!stopped[0] || replies.some(wins)) return false;
  const kind = byEnding(stopped[0], ['block-way', 'save-king', 'stop-win']);
  return motif(kind, targetsOf(stopped), movesOf(stopped));
};

/** The piece closes a mill, and would close another by stepping back. */
const doubleMill: Finder = ({ turn, threats }) => {
  const back = threats.find(
    ({ from, to, rows }) => from === turn.to && to === turn.from && rows.length,
  );
  return (
    closesMill(turn) && back?.to !== undefined && motif('double-mill', targetsOf([back, turn]))
  );
};

const takes: Finder = (scene) =>
  captures(scene.turn) &&
  turnsToGain(scene) === 1 &&
  motif(closesMill(scene.turn) ? 'mill' : 'capture', scene.turn.captures);

const twoMills: Finder = ({ threats, options }) => {
  const open = millsOf(threats);
  return open.length > 1 && !options.some(closesMill) && motif('two-mills', open.slice(0, 2));
};

const blocksMill: Finder = ({ dangers, replies }) => {
  const open = millsOf(dangers);
  return open.length > 0 && !replies.some(closesMill) && motif('block-mill', open);
};

const gains: Finder = (scene) => {
  const length = turnsToGain(scene);
  return length > 1 && { ...motif('gain'), length };
};

const threatensWin: Finder = ({ threats }) => {
  const blows = threats.filter(wins);
  if (!blows[0]) return false;
  const kind = byEnding(blows[0], ['threaten-escape', 'threaten-king', 'threaten-win']);
  return motif(
    kind,
    targetsOf(blows.filter(({ result }) => result?.reason === blows[0]?.result?.reason)),
    movesOf(blows),
  );
};

const threatensMill: Finder = (scene) => {
  const earlier = millsOf(scene.options);
  const opened = millsOf(scene.threats).filter((point) => !earlier.includes(point));
  return opened.length > 0 && motif('threaten-mill', opened);
};

const rescues: Finder = ({ dangers, replies }) => {
  const [victim] = victimsOf(dangers.filter((turn) => !closesMill(turn)));
  return victim !== undefined && !replies.some(captures) && motif('rescue', [victim]);
};

const threatensCapture: Finder = (scene) => {
  const earlier = victimsOf(scene.options);
  const blow = scene.threats.find(
    (turn) =>
      captures(turn) &&
      !closesMill(turn) &&
      !turn.captures.some((point) => earlier.includes(point)),
  );
  return blow && motif('threaten-capture', blow.captures, [blow.move]);
};

function millsOf(turns: readonly Turn[]): string[] {
  return targetsOf(turns.filter(closesMill));
}

/** After how many turns of the line the mover is a piece up, and stays so for two more; 0 if never. */
function turnsToGain({ before, pv }: Scene): number {
  const game = before.clone();
  let lead = 0;
  const leads = pv.slice(0, FORESIGHT_TURNS + 3).map((move) => {
    const turn = game.play(move);
    return (lead += turn.player === before.turn ? turn.captures.length : -turn.captures.length);
  });
  const lasts = (_: number, at: number): boolean =>
    at < FORESIGHT_TURNS && leads.slice(at, at + 4).every((each) => each > 0);
  return leads.findIndex(lasts) + 1;
}

/** What matters most comes first. */
const FINDERS = [
  winsNow,
  sureEscape,
  forcedWin,
  stopsWin,
  doubleMill,
  takes,
  twoMills,
  blocksMill,
  gains,
  threatensWin,
  threatensMill,
  rescues,
  threatensCapture,
];

/** What the first move of `line` achieves in `before`, the weightiest first. */
export function motifsOf(before: Game, { pv, winIn }: Line): Motif[] {
  const game = before.clone();
  const turn = game.play(pv[0] ?? '');
  const scene: Scene = {
    before,
    game,
    turn,
    pv,
    winIn,
    options: triesOf(before),
    dangers: threatsOf(before),
    replies: triesOf(game),
    threats: threatsOf(game),
  };
  // A move that ends the game without winning it leaves no replies, yet stops nothing.
  if (game.result && game.result.winner !== turn.player) return [];
  return FINDERS.flatMap((find) => find(scene) || []);
}
