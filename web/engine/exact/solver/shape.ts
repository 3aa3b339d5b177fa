// What a mill game means for the solver: the order of its points, its layers and their sizes.
import { Removal } from '../../../../assembly/abi.js';
import {
  BLOCK_BYTES,
  CLASS_BYTES,
  FIXED_BYTES,
  MAX_SYMMETRIES,
  MIN_AXES,
  SLOT_BYTES,
  THREAD_CUBES,
  THREAD_LIST_BYTES,
} from '../../../../assembly/solve/abi.js';
import { linksOf, triplesOf } from '../../../games/mill-shape.js';
import { pointsOf, symmetriesOf } from '../../../games/board.js';
import { checkRuleset } from '../../../games/checks.js';
import { type MillRuleset, REMOVALS } from '../../../games/ruleset.js';
import type { Symmetry } from '../../../games/symmetry.js';
import { say } from '../../../locales/en/errors.js';

/** Plain data, so that it can cross to a worker. */
export interface Shape {
  readonly pieces: number;
  readonly losesAt: number;
  readonly axisCount: number;
  /** The solver's number for each of the game's points. */
  readonly order: readonly number[];
  /** For each symmetry, the image of each point, in the solver's order. */
  readonly symmetries: readonly (readonly number[])[];
  /** The board's mills, if the rules let none be broken while pieces are placed. */
  readonly lastingMills: readonly number[] | undefined;
  /** By the number of the attacker's pieces. */
  readonly classCounts: readonly number[];
  /** As `assembly/solve/rules.ts` reads them. */
  readonly words: readonly number[];
}

/** For the solver's memory and the tables together. The worker itself needs the rest of 128 MB. */
export const MAX_PAGE_BYTES = 112e6;
const BUFFER_COUNT = 4;

export function shapeOf(ruleset: MillRuleset): Shape {
  if (ruleset.movesWhilePlacing)
    checkRuleset.fail('movesWhilePlacing', say('notSolvable', { name: ruleset.name }));
  const names = pointsOf(ruleset).map((point) => point.name);
  const all = symmetriesOf(ruleset);
  const symmetries = all.length <= MAX_SYMMETRIES ? all : [new Map()];
  const sorted = orbitsOf(names, symmetries).flat();
  const images = symmetries
    .map((symmetry) => sorted.map((name) => sorted.indexOf(symmetry.get(name) ?? name)))
    .sort((a, b) => movedPoints(a) - movedPoints(b));
  const axisCount = Math.max(names.length, ruleset.pieces + MIN_AXES);
  return {
    pieces: ruleset.pieces,
    losesAt: ruleset.losesAt,
    axisCount,
    order: names.map((name) => sorted.indexOf(name)),
    symmetries: images,
    lastingMills:
      ruleset.removal === 'loose'
        ? triplesOf(ruleset.board).map(({ points }) => setOf(sorted, points))
        : undefined,
    classCounts: countClasses(images).slice(0, ruleset.pieces + 1),
    words: encode(ruleset, sorted, axisCount, images),
  };
}

export function cubeBytes({ axisCount }: Shape, pieceCount: number): number {
  return 2 ** (axisCount - pieceCount) / 8;
}

export function layerBytes(shape: Shape, pieceCount: number): number {
  return (shape.classCounts[pieceCount] ?? 0) * cubeBytes(shape, pieceCount);
}

export function blockCount(shape: Shape, pieceCount: number): number {
  return Math.ceil(layerBytes(shape, pieceCount) / BLOCK_BYTES);
}

/** Where things are in the module's memory. */
export interface Layout {
  readonly threads: readonly number[];
  readonly buffers: readonly number[];
  readonly bytes: number;
}

export function layoutOf(shape: Shape, threadCount: number): Layout {
  const classes = shape.classCounts.reduce((sum, count) => sum + count);
  const largest = Math.max(...shape.classCounts.map((_, count) => blockCount(shape, count)));
  let end = 0;
  // Padding keeps equal offsets of two buffers from colliding in the processor's cache.
  const reserve = (bytes: number): number => {
    const start = end;
    end += Math.ceil(bytes / 4096) * 4096 + 320;
    return start;
  };
  reserve(FIXED_BYTES + 4 * 2 ** shape.order.length + classes * CLASS_BYTES);
  const threads = Array.from({ length: threadCount }, () =>
    reserve(THREAD_LIST_BYTES + THREAD_CUBES * scratchBytes(shape)),
  );
  // A view may read, and ignore, one cube past the end.
  const buffers = Array.from({ length: BUFFER_COUNT }, () =>
    reserve(largest * SLOT_BYTES + cubeBytes(shape, 0)),
  );
  return { threads, buffers, bytes: end };
}

export function scratchBytes(shape: Shape): number {
  return cubeBytes(shape, 0) + 832;
}

/**
 * The points that the symmetries exchange, the smallest group first. The first points become the
 * axes within a vector, and a view is cheap if a symmetry leaves them there.
 */
function orbitsOf(names: readonly string[], symmetries: readonly Symmetry[]): string[][] {
  const orbit = (name: string): string[] =>
    names.filter((other) => symmetries.some((each) => (each.get(name) ?? name) === other));
  return names
    .filter((name) => orbit(name)[0] === name)
    .map(orbit)
    .sort((a, b) => a.length - b.length);
}

function movedPoints(images: readonly number[]): number {
  return images.filter((image, point) => image !== point).length;
}

/** By Burnside's lemma: the mean, over the symmetries, of the sets that each leaves unchanged. */
function countClasses(symmetries: readonly (readonly number[])[]): number[] {
  const unchanged = symmetries.map((images) =>
    cycleLengths(images).reduce(
      (counts, length) => counts.map((count, size) => count + (counts[size - length] ?? 0)),
      [1, ...images.map(() => 0)],
    ),
  );
  return (unchanged[0] ?? []).map(
    (_, size) => unchanged.reduce((sum, counts) => sum + (counts[size] ?? 0), 0) / unchanged.length,
  );
}

function cycleLengths(images: readonly number[]): number[] {
  const seen = new Set<number>();
  return images.flatMap((_, start) => {
    const before = seen.size;
    for (let point = start; !seen.has(point); point = images[point] ?? start) seen.add(point);
    return seen.size > before ? [seen.size - before] : [];
  });
}

function setOf(names: readonly string[], points: readonly string[]): number {
  return points.reduce((set, name) => set | (1 << names.indexOf(name)), 0);
}

function encode(
  ruleset: MillRuleset,
  names: readonly string[],
  axisCount: number,
  symmetries: readonly (readonly number[])[],
): number[] {
  const links = linksOf(ruleset.board);
  const triples = triplesOf(ruleset.board);
  const moves = names.flatMap((name) => {
    const others = (points: readonly string[]): number =>
      setOf(names, points) & ~setOf(names, [name]);
    const neighbours = others(links.filter((ends) => ends.includes(name)).flat());
    return [neighbours, ruleset.flyingPoints.includes(name) ? others(names) : neighbours];
  });
  return [
    names.length,
    axisCount,
    ruleset.rowWins ? Removal.None : REMOVALS.indexOf(ruleset.removal),
    ruleset.losesAt,
    ruleset.fliesAt,
    Number(ruleset.blocked === 'loses'),
    Number(ruleset.fullBoardDraws),
    triples.length,
    symmetries.length,
    ...moves,
    ...triples.flatMap(({ points, flanks }) => [
      setOf(names, points),
      ruleset.exactlyThree ? setOf(names, flanks) : 0,
    ]),
    ...symmetries.flat(),
  ];
}
