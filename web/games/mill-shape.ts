// What a mill board's lines imply.
import type { MillBoard } from './ruleset.js';

export interface Triple {
  readonly points: readonly string[];
  /** The points that would make the row longer than three. */
  readonly flanks: readonly string[];
}

export function linksOf(board: MillBoard): string[][] {
  return board.lines.flatMap((line) =>
    line.slice(1).map((_, index) => line.slice(index, index + 2)),
  );
}

export function triplesOf(board: MillBoard): Triple[] {
  return board.lines.flatMap((line) =>
    line.slice(2).map((_, index) => ({
      points: line.slice(index, index + 3),
      flanks: [line[index - 1], line[index + 3]].filter((point) => point !== undefined),
    })),
  );
}
