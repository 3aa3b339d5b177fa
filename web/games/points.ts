// Points and pieces.
import type { Player, TaflPiece } from './ruleset.js';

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

export function rankOf(name: string): number {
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

export function isOnEdge({ x, y }: Point, size: number): boolean {
  return x % (size - 1) === 0 || y % (size - 1) === 0;
}

export function centreSquare(size: number): string {
  return squareName(size >> 1, size >> 1);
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
