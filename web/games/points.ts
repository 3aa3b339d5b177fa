// The points of a board, and the rank-by-rank text that says what stands on them.
import { quote } from './errors.js';
import type { Player, Ruleset, TaflPiece } from './ruleset.js';

export interface Point {
  readonly name: string;
  readonly x: number;
  /** Upwards. */
  readonly y: number;
}

export interface Piece {
  readonly player: Player;
  readonly king: boolean;
}

export const P1_PIECE: Piece = Object.freeze({ player: 'p1', king: false });
export const P2_PIECE: Piece = Object.freeze({ player: 'p2', king: false });
export const KING: Piece = Object.freeze({ player: 'p2', king: true });

/** The letters stop before `x`, which marks a capture. */
export const POINT_PATTERN = '[a-w][1-9]\\d?';

export function squareName(file: number, rank: number): string {
  return String.fromCharCode(97 + file) + String(rank + 1);
}

function rankOf(name: string): number {
  return Number(name.slice(1));
}

export function squarePoints(size: number): Point[] {
  return Array.from({ length: size * size }, (_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    return { name: squareName(x, y), x, y };
  });
}

export function cornerSquares(size: number): string[] {
  return [0, size - 1].flatMap((rank) => [squareName(0, rank), squareName(size - 1, rank)]);
}

export function centreSquare(size: number): string {
  return squareName(size >> 1, size >> 1);
}

/** All points by rank, and by letter within a rank. */
export function pointsOf(ruleset: Ruleset): Point[] {
  if (ruleset.family !== 'mill') return squarePoints(ruleset.size);
  return Object.entries(ruleset.board.points)
    .map(([name, [x, y]]) => ({ name, x, y }))
    .sort((a, b) => rankOf(a.name) - rankOf(b.name) || a.name.charCodeAt(0) - b.name.charCodeAt(0));
}

const LETTERS = {
  tafl: new Map([
    ['t', P1_PIECE],
    ['T', P2_PIECE],
    ['K', KING],
  ]),
  plain: new Map([
    ['x', P1_PIECE],
    ['o', P2_PIECE],
  ]),
};

function lettersOf(ruleset: Ruleset): ReadonlyMap<string, Piece> {
  return LETTERS[ruleset.family === 'tafl' ? 'tafl' : 'plain'];
}

function ranksOf(ruleset: Ruleset): string[][] {
  const ranks = new Map<number, string[]>();
  for (const { name } of pointsOf(ruleset)) {
    ranks.set(rankOf(name), [...(ranks.get(rankOf(name)) ?? []), name]);
  }
  return [...ranks.values()];
}

/** Reads a layout such as `/3t3/…/`, and calls `fail` with the reason if it doesn't fit the board. */
export function parseLayout(
  ruleset: Ruleset,
  text: string,
  fail: (reason: string) => never,
): Map<string, Piece> {
  const letters = lettersOf(ruleset);
  const ranks = ranksOf(ruleset);
  const rows = text.replace(/^\/|\/$/g, '').split('/');
  if (rows.length !== ranks.length) fail(`the board has ${ranks.length} ranks, not ${rows.length}`);
  const pieces = new Map<string, Piece>();
  ranks.forEach((names, index) => {
    let used = 0;
    for (const [token] of (rows[index] ?? '').matchAll(/\d+|./gsu)) {
      if (/\d/.test(token)) {
        used += Number(token);
        continue;
      }
      const piece =
        letters.get(token) ??
        fail(`${quote(token)} is no piece; use ${[...letters.keys()].join(', ')}`);
      pieces.set(names[used++] ?? '', piece);
    }
    if (used !== names.length) {
      fail(`rank ${rankOf(names[0] ?? '')} has ${names.length} points, not ${used}`);
    }
  });
  return pieces;
}

export function formatLayout(ruleset: Ruleset, pieces: ReadonlyMap<string, Piece>): string {
  const letters = [...lettersOf(ruleset)];
  const letterOf = (piece: Piece | undefined): string =>
    letters.find(([, each]) => each.player === piece?.player && each.king === piece.king)?.[0] ??
    '.';
  const rows = ranksOf(ruleset).map((names) =>
    names.map((name) => letterOf(pieces.get(name))).join(''),
  );
  return `/${rows.join('/')}/`.replace(/\.+/g, (empty) => String(empty.length));
}

/** The pieces on the board before the first move of a valid ruleset. */
export function startingPieces(ruleset: Ruleset): Map<string, Piece> {
  if (ruleset.family === 'mill' || ruleset.start === '') return new Map();
  return parseLayout(ruleset, ruleset.start, (reason) => {
    throw new Error(reason);
  });
}

export function startingHand(ruleset: Ruleset): number {
  if (ruleset.family === 'tafl') return 0;
  return ruleset.family === 'mill' ? ruleset.pieces : ruleset.hand;
}

/** How many pieces a player has on the board, a king apart. */
export function countPieces(pieces: ReadonlyMap<string, Piece>, player: Player): number {
  let count = 0;
  for (const piece of pieces.values()) if (piece.player === player && !piece.king) count++;
  return count;
}

export function kingsOf(pieces: ReadonlyMap<string, Piece>): string[] {
  return [...pieces].filter(([, piece]) => piece.king).map(([name]) => name);
}

export function taflKind({ player, king }: Piece): TaflPiece {
  return king ? 'king' : player === 'p1' ? 'attacker' : 'defender';
}
