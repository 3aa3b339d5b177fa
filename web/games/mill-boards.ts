import type { MillBoard } from './ruleset.js';

/** A point's letter picks its x from `xs`, and its number its y from `ys`. */
function board(xs: readonly number[], ys: readonly number[], ...lineLists: string[]): MillBoard {
  const lines = lineLists.flatMap((list) => list.split(', ')).map((line) => line.split(' '));
  const points: Record<string, [number, number]> = {};
  for (const name of lines.flat()) {
    points[name] = [xs[name.charCodeAt(0) - 97] ?? 0, ys[Number(name.slice(1)) - 1] ?? 0];
  }
  return { points, lines };
}

const FIVE = [0, 1, 2, 3, 4];
const SEVEN = [0, 1, 2, 3, 4, 5, 6];
const NESTED = [0, 2, 3, 4, 5, 6, 8];
const SQUARES =
  'a1 d1 g1, a7 d7 g7, a1 a4 a7, g1 g4 g7, b2 d2 f2, b6 d6 f6, b2 b4 b6, f2 f4 f6, ' +
  'c3 d3 e3, c5 d5 e5, c3 c4 c5, e3 e4 e5, d1 d2 d3, d5 d6 d7, a4 b4 c4, e4 f4 g4';
const DIAGONALS = 'a1 b2 c3, a7 b6 c5, e3 f2 g1, e5 f6 g7';
const DIAMONDS = 'a4 d1, d1 g4, d7 g4, a4 d7, b4 d2, d2 f4, d6 f4, b4 d6';

const TRIANGLE_XS = [0, 4, 5, 7, 8, 9, 10, 11, 12, 13, 15, 16, 20];
const TRIANGLE_YS = [0, 2.31, 4.619, 6.351, 7.506, 8.083, 8.66, 12.702, 17.321];
const TRIANGLES =
  'a1 g1 m1, a1 c7 g9, g9 k7 m1, b2 g2 l2, b2 d5 g8, g8 j5 l2, e3 g3 i3, e3 f4 g6, g6 h4 i3, ' +
  'a1 b2 e3, i3 l2 m1, g6 g8 g9';

const HEXAGON_XS = [0, 1.732, 2.598, 3.464, 4.33, 5.196, 6.062, 6.928, 7.794, 8.66, 10.392];
const HEXAGON_YS = [0, 1.5, 2, 3, 4, 4.5, 5, 6, 7, 7.5, 8, 9, 10, 10.5, 12];

export const threeSquares = board(SEVEN, SEVEN, SQUARES);
export const threeSquaresDiagonals = board(SEVEN, SEVEN, SQUARES, DIAGONALS);
export const threeSquaresDiamonds = board(NESTED, NESTED, SQUARES, DIAGONALS, DIAMONDS);
export const twoSquares = board(
  FIVE,
  FIVE,
  'a1 c1 e1, a5 c5 e5, a1 a3 a5, e1 e3 e5, b2 c2 d2, b4 c4 d4, b2 b3 b4, d2 d3 d4',
  'a3 b3, d3 e3, c1 c2, c4 c5',
);
export const threeTrianglesCorners = board(TRIANGLE_XS, TRIANGLE_YS, TRIANGLES);
export const threeTriangles = board(
  TRIANGLE_XS,
  TRIANGLE_YS,
  TRIANGLES,
  'g1 g2 g3, c7 d5 f4, h4 j5 k7',
);
export const threeHexagons = board(
  HEXAGON_XS,
  HEXAGON_YS,
  'f1 i2 k4, k12 k8 k4, f15 i14 k12, a12 c14 f15, a12 a8 a4, a4 c2 f1',
  'f3 h4 j5, j11 j8 j5, f13 h12 j11, b11 d12 f13, b11 b8 b5, b5 d4 f3',
  'f5 g6 h7, h7 h8 h9, f11 g10 h9, d9 e10 f11, d7 d8 d9, d7 e6 f5',
  'f1 f3 f5, h7 j5 k4, h9 j11 k12, f11 f13 f15, a12 b11 d9, a4 b5 d7',
  'g6 h4 i2, h8 j8 k8, g10 h12 i14, c14 d12 e10, a8 b8 d8, c2 d4 e6',
);
export const squareDiagonals = board(
  FIVE,
  FIVE,
  'a1 b1 c1, a2 b2 c2, a3 b3 c3, a1 a2 a3, b1 b2 b3, c1 c2 c3, a1 b2 c3, a3 b2 c1',
);
export const alquerque = board(
  FIVE,
  FIVE,
  'a1 b1 c1 d1 e1, a2 b2 c2 d2 e2, a3 b3 c3 d3 e3, a4 b4 c4 d4 e4, a5 b5 c5 d5 e5',
  'a1 a2 a3 a4 a5, b1 b2 b3 b4 b5, c1 c2 c3 c4 c5, d1 d2 d3 d4 d5, e1 e2 e3 e4 e5',
  'a1 b2 c3 d4 e5, a5 b4 c3 d2 e1, a3 b2 c1, a3 b4 c5, c1 d2 e3, c5 d4 e3',
);
