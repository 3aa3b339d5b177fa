// A ruleset as the words that `assembly/core/rules.ts` and each kernel's `rules.ts` read, in order.
// Choices become their index: the enums of `abi.ts` follow the lists of `ruleset.ts`.
import { Family, SquareFlag } from '../../assembly/abi.js';
import { QUIET_LIMIT } from '../games/describe.js';
import { linksOf, triplesOf } from '../games/mill-shape.js';
import { type Point, pointsOf } from '../games/points.js';
import {
  GRID_MILLS,
  type GridRuleset,
  KING_STRENGTHS,
  MOVEMENTS,
  type MillRuleset,
  REMOVALS,
  REPETITION_RULES,
  type Ruleset,
  SHIELDWALLS,
  TAFL_PIECES,
  type TaflPiece,
  type TaflRuleset,
} from '../games/ruleset.js';
import { type Evaluation, handWritten } from './network-file.js';
import { TUNING } from './weights.js';

type Word = number | boolean;

const FAMILIES = { tafl: Family.Tafl, mill: Family.Mill, grid: Family.Grid };
const NEVER = 0x7fff0000;

export function encodeRules(
  ruleset: Ruleset,
  drawRules: boolean,
  { weights, network }: Evaluation = handWritten(ruleset),
): Int32Array {
  const { skipDepth, swing, lateMoves, reduction } = TUNING[ruleset.family];
  const words: Word[] = [
    FAMILIES[ruleset.family],
    REPETITION_RULES.indexOf(drawRules ? ruleset.repetition : 'ignored'),
    drawRules ? QUIET_LIMIT : NEVER,
    ruleset.blocked === 'loses',
    ...counted(weights),
    ...(ruleset.family === 'tafl'
      ? encodeTafl(ruleset)
      : ruleset.family === 'mill'
        ? encodeMill(ruleset)
        : encodeGrid(ruleset)),
    skipDepth,
    swing,
    lateMoves,
    reduction,
  ];
  const encoded = new Int32Array(words.length + network.length);
  encoded.set(words.map(Number));
  encoded.set(network, words.length);
  return encoded;
}

function counted(items: readonly (number | readonly number[])[]): number[] {
  return [items.length, ...items.flat()];
}

function encodeTafl(ruleset: TaflRuleset): Word[] {
  const { size, kingArms } = ruleset;
  const points = pointsOf(ruleset);
  const goals = points.filter((point) => squareFlags(ruleset, point) & SquareFlag.Goal);
  const goalDistance = ({ x, y }: Point): number =>
    Math.min(...goals.map((goal) => Math.abs(goal.x - x) + Math.abs(goal.y - y)));
  return [
    size,
    KING_STRENGTHS.indexOf(ruleset.kingStrength),
    SHIELDWALLS.indexOf(ruleset.shieldwall),
    kingArms === 'armed' || kingArms === 'hammer',
    kingArms === 'armed' || kingArms === 'anvil',
    ruleset.encirclement,
    ruleset.exitFort,
    ruleset.linnaeanCapture,
    ...points.flatMap((point) => [squareFlags(ruleset, point), goalDistance(point)]),
  ];
}

function squareFlags(
  { size, throne, corners, escape }: TaflRuleset,
  { name, x, y }: Point,
): number {
  const isEdge = x % (size - 1) === 0 || y % (size - 1) === 0;
  const area = [throne, corners].find((each) => each.squares.includes(name));
  const forEach = (flag: number, pieces: readonly TaflPiece[]): number =>
    pieces.reduce((flags, piece) => flags | (flag << TAFL_PIECES.indexOf(piece)), 0);
  return (
    SquareFlag.OnBoard |
    (isEdge ? SquareFlag.Edge : 0) |
    (area === throne ? SquareFlag.Throne : 0) |
    (area === corners ? SquareFlag.Corner : 0) |
    ((escape === 'edge' ? isEdge : area === corners) ? SquareFlag.Goal : 0) |
    forEach(SquareFlag.MayStop, area?.stop ?? TAFL_PIECES) |
    forEach(SquareFlag.MayCross, area?.cross ?? TAFL_PIECES) |
    forEach(SquareFlag.HostileEmpty, area?.hostileWhenEmpty ?? []) |
    forEach(SquareFlag.HostileOccupied, area?.hostileWhenOccupied ?? [])
  );
}

function encodeMill(ruleset: MillRuleset): Word[] {
  const names = pointsOf(ruleset).map((point) => point.name);
  const set = (points: readonly string[]): number[] =>
    counted([...new Set(points)].map((name) => names.indexOf(name)));
  return [
    REMOVALS.indexOf(ruleset.removal),
    ruleset.losesAt,
    ruleset.fliesAt,
    ruleset.exactlyThree,
    ruleset.fullBoardDraws,
    names.length,
    ...set(ruleset.flyingPoints),
    ...counted(linksOf(ruleset.board).map(set)),
    ...counted(
      triplesOf(ruleset.board).map(({ points, flanks }) => [...set(points), ...set(flanks)]),
    ),
  ];
}

function encodeGrid(ruleset: GridRuleset): Word[] {
  return [
    ruleset.size,
    MOVEMENTS.indexOf(ruleset.movement),
    GRID_MILLS.indexOf(ruleset.mill),
    ruleset.losesAt ?? -1,
    ruleset.fliesAt,
    ruleset.diagonalMills,
    ruleset.rowsProtect,
    ruleset.goal.includes('row'),
    ruleset.goal.includes('centre'),
  ];
}
