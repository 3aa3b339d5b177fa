// Which row of a pattern network each pattern has. Mirror images share one.
import { KEY_BYTES, PATTERN_COUNT, SHARE_BYTES } from '../../../assembly/mill/pattern-abi.js';
import { pointsOf, symmetriesOf } from '../../games/board.js';
import type { Ruleset } from '../../games/ruleset.js';

const SQUARES = [
  'a1 d1 g1 g4 g7 d7 a7 a4',
  'b2 d2 f2 f4 f6 d6 b6 b4',
  'c3 d3 e3 e4 e5 d5 c5 c4',
].map((square) => square.split(' '));
/** The groups of points: the three squares, and every run of three neighbouring spokes. */
const GROUPS = [
  ...SQUARES,
  ...Array.from({ length: 8 }, (_, first) =>
    SQUARES.flatMap((square) => [...square, ...square].slice(first, first + 3)),
  ),
];
const POINT_COUNT = 24;
const SHARE_LANES = SHARE_BYTES / 2;

export interface PatternIndex {
  /** For each value of each byte of a position's key, what it adds to each pattern's index. */
  readonly shares: Uint16Array;
  /** The row of each pattern index. */
  readonly rows: Uint16Array;
  readonly rowCount: number;
  /** A board with fewer symmetries has more rows, and they must be narrower. */
  readonly width: number;
}

export function hasPatterns(ruleset: Ruleset): boolean {
  const names = pointsOf(ruleset).map(({ name }) => name);
  return (
    ruleset.family === 'mill' &&
    names.length === POINT_COUNT &&
    SQUARES.flat().every((name) => names.includes(name))
  );
}

export function indexPatterns(ruleset: Ruleset): PatternIndex {
  const names = pointsOf(ruleset).map(({ name }) => name);
  const symmetries = symmetriesOf(ruleset);
  const shares = new Uint16Array(KEY_BYTES * 256 * SHARE_LANES);
  const rows: number[] = [];
  let rowCount = 0;
  const addShare = (lane: number, byte: number, share: (value: number) => number): void => {
    for (let value = 0; value < 256; value++) {
      const at = (256 * byte + value) * SHARE_LANES + lane;
      shares[at] = (shares[at] ?? 0) + share(value);
    }
  };
  const imagesOf = (group: readonly string[]): string[][] =>
    symmetries.map((symmetry) => group.map((name) => symmetry.get(name) ?? name));

  const starts = new Map<readonly string[], number>();
  GROUPS.forEach((group, lane) => {
    const isSame = (points: readonly string[]): boolean =>
      points.every((name) => group.includes(name));
    const model = GROUPS.find((other) => imagesOf(other).some(isSame)) ?? group;
    const orders = imagesOf(model).filter(isSame);
    if (model === group) {
      const start = rows.length;
      const images = orders.map((order) => numbersOf(order.map((name) => group.indexOf(name))));
      starts.set(group, start);
      for (let number = 0; number < 3 ** group.length; number++) {
        const least = images.reduce((min, each) => Math.min(min, each[number] ?? 0), number);
        rows.push(rows[start + least] ?? rowCount++);
      }
    }
    addShare(lane, 0, () => starts.get(model) ?? 0);
    orders[0]?.forEach((name, digit) => {
      for (const side of [0, 1]) {
        const bit = side * POINT_COUNT + names.indexOf(name);
        addShare(lane, bit >> 3, (value) => ((value >> (bit & 7)) & 1) * (side + 1) * 3 ** digit);
      }
    });
  });
  for (let lane = GROUPS.length; lane < PATTERN_COUNT; lane++) {
    addShare(lane, KEY_BYTES + lane - PATTERN_COUNT, (value) => rows.length + value);
    for (let value = 0; value < 256; value++) rows.push(rowCount++);
  }
  return { shares, rows: Uint16Array.from(rows), rowCount, width: symmetries.length < 16 ? 8 : 16 };
}

/** For each base-3 number, the number that results when its digits are moved to `places`. */
function numbersOf(places: readonly number[]): Uint16Array {
  const numbers = new Uint16Array(3 ** places.length);
  let known = 1;
  for (const place of places) {
    const step = 3 ** place;
    for (let at = known; at < 3 * known; at++) numbers[at] = (numbers[at - known] ?? 0) + step;
    known *= 3;
  }
  return numbers;
}
