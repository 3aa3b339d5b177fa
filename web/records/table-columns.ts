// What the columns of a table hold, by their names or else by their cells.
import { resultIn } from './endings.js';
import { type Side, isOrdinal, sideNamed } from './sides.js';
import { gameNamed } from './names.js';
import { isSentence } from './prose.js';
import { Scanner } from './scanner.js';
import { MOVE_AHEAD, takeMove } from './words.js';

export type Role =
  'moves' | 'from' | 'to' | 'removal' | 'index' | 'result' | 'game' | 'player' | 'comment';

export interface Column {
  readonly at: number;
  readonly name: string;
  /** `undefined` for any other column. */
  readonly role: Role | undefined;
}

const ROLE_NAMES: readonly (readonly [Role, RegExp])[] = [
  ['result', /^(?:result|winner|outcome)$/],
  ['game', /^(?:game|variant|match|game ?(?:id|no|number))$/],
  ['comment', /^(?:comments?|notes?|remarks?|annotations?)$/],
];
const PART_NAMES: readonly (readonly [Role, RegExp])[] = [
  ['from', /^from$/],
  ['to', /^to$/],
  ['removal', /^(?:capture[ds]?|removed?|removal|takes?|taken)$/],
];
const MOVES_NAME = /^(?:moves?|move ?list|record|notation)$/;
const INDEX_NAME = /^(?:[#n]?|nr|no|index|(?:move|turn|ply)(?: ?(?:#|no|nr|number))?)$/;

export function isNumber(cell: string): boolean {
  return /^[-+]?\d+(?:[.,]\d*|\))?$/.test(cell.normalize('NFKC'));
}

/** How many moves a cell starts with. `p1` and `p2` are players, though they look like points. */
export function countMoves(cell: string, most: number): number {
  const scanner = new Scanner(cell);
  if (sideNamed(cell) || !scanner.peek(MOVE_AHEAD) || isSentence(scanner)) return 0;
  let count = 0;
  while (count < most && scanner.take(/[\s\d.…),!?]*/y) && takeMove(scanner)) count++;
  return count;
}

function simplified(name: string): string {
  return name
    .toLowerCase()
    .replace(/[\s_.-]+/g, ' ')
    .trim();
}

/** The side that a column such as `White` or `black_move` is named after. */
function sideOf(name: string): Side | undefined {
  return sideNamed(simplified(name).replace(/(?:'s)? ?moves?$/, ''));
}

export function isKnownName(name: string): boolean {
  return Boolean(roleNamed([...ROLE_NAMES, ...PART_NAMES], name)) || namesMoves(name);
}

function namesMoves(name: string): boolean {
  return MOVES_NAME.test(simplified(name)) || sideOf(name) !== undefined;
}

/** `sample` is the table's first rows, without its header. */
export function findColumns(
  names: readonly string[],
  sample: readonly (readonly string[])[],
): Column[] {
  const hasTurnPerRow =
    names.some((name) => roleNamed(PART_NAMES, name) === 'to') ||
    sample.every((row) => countMoves(row.filter((cell) => countMoves(cell, 1)).join(' '), 2) < 2);
  const width = Math.max(names.length, ...sample.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, at): Column => {
    const name = names[at] ?? '';
    const cells = sample.map((row) => row[at] ?? '').filter(Boolean);
    // Beside a single turn, a side is the one that played it and not the winner.
    const isPlayer =
      hasTurnPerRow && cells.length > 1 && cells.every(sideNamed) && !roleNamed(ROLE_NAMES, name);
    return { at, name, role: isPlayer ? 'player' : roleOf(simplified(name), cells, at) };
  });
  return withoutFalseMoves(columns, sample);
}

/**
 * Demotes columns that only look like moves: an `opening` beside the real moves, or a label such as
 * `G1`.
 */
function withoutFalseMoves(columns: Column[], sample: readonly (readonly string[])[]): Column[] {
  const saysMoves = ({ name, role }: Column): boolean =>
    role === 'to' || (role === 'moves' && namesMoves(name));
  const longest = ({ at, role }: Column): number =>
    role === 'moves' ? Math.max(...sample.map((row) => countMoves(row[at] ?? '', 3))) : 0;
  const hasNamedMoves = columns.some(saysMoves);
  const hasWholeGames = columns.some((column) => longest(column) > 2);
  return columns.map((column) => {
    if (column.role !== 'moves' || saysMoves(column)) return column;
    const isFalse = (hasNamedMoves && column.name) || (hasWholeGames && longest(column) < 2);
    return isFalse ? { ...column, role: column.name ? undefined : 'comment' } : column;
  });
}

function roleNamed(names: typeof ROLE_NAMES, name: string): Role | undefined {
  return names.find(([, pattern]) => pattern.test(simplified(name)))?.[0];
}

function roleOf(name: string, cells: readonly string[], at: number): Role | undefined {
  const holds = (test: (cell: string) => unknown): boolean =>
    cells.length > 0 && 2 * cells.filter(test).length >= cells.length;
  const named = roleNamed(ROLE_NAMES, name);
  if (named && named !== 'game') return named;
  if (holds((cell) => countMoves(cell.replace(/^x/i, ''), 1)))
    return roleNamed(PART_NAMES, name) ?? 'moves';
  if (named) return named;
  if (holds(isNumber)) {
    const countsUp = parseInt(cells[1] ?? '') === parseInt(cells[0] ?? '') + 1;
    return INDEX_NAME.test(name) && (name || (countsUp && at < 2)) ? 'index' : undefined;
  }
  if (name) return undefined;
  return holds(resultIn) ? 'result' : holds(gameNamed) ? 'game' : 'comment';
}

/** Whether `side`, as read from `name`, is the one that begins. `starter` are that side's names. */
export function isStarter(name: string, side: Side, starter: readonly Side[]): boolean {
  return isOrdinal(name) ? side === 'p1' : starter.includes(side);
}

/** The columns of moves, with that of the side that begins in front wherever it stands. */
export function inOrderOfPlay(columns: readonly Column[], starter: readonly Side[]): Column[] {
  const rank = ({ name }: Column): number => {
    const side = sideOf(name);
    return side && !isStarter(name, side, starter) ? 1 : 0;
  };
  const moves = columns.filter(({ role }) => role === 'moves');
  return moves.length === 2 ? moves.sort((a, b) => rank(a) - rank(b)) : moves;
}
