// Where a table keeps its moves, and how many games a row holds.
import { quote } from '../games/errors.js';
import { resolveGame } from '../games/resolve.js';
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { allOf } from '../locales/message.js';
import { type Draft, addHeading, addNote } from './draft.js';
import { gameNamed } from './names.js';
import { type Side, isOrdinal, sideNamed } from './sides.js';
import {
  type Column,
  type Role,
  countMoves,
  findColumns,
  inOrderOfPlay,
  isKnownName,
  isStarter,
} from './table-columns.js';
import type { Row, Table } from './table-rows.js';

export class Layout {
  readonly columns: readonly Column[];
  readonly hasGamePerRow: boolean;
  readonly #table: Table;
  readonly #starter: readonly Side[];
  readonly #moveColumns: readonly Column[];

  constructor(table: Table, game: GameSpec | undefined) {
    const { header, sample } = table;
    this.#table = table;
    this.columns = findColumns(
      header?.cells ?? [],
      sample.map((row) => row.cells),
    );
    const [first] = sample;
    const names = [this.cell(first, 'game'), ...table.titles.map(({ cells }) => cells.join(' '))];
    const named = names.map(gameNamed).find(Boolean);
    const player = this.cell(first, 'player');
    this.#starter = starterOf(
      first,
      game ?? named,
      isOrdinal(player) ? undefined : sideNamed(player),
    );
    this.#moveColumns = inOrderOfPlay(this.columns, this.#starter);
    const counts = sample.map((row) => countMoves(this.moves(row).join(' '), 3));
    const isPairsOrTurns = this.#moveColumns.length === 2 || this.#has('to');
    const hasResults = sample.filter((row) => this.cell(row, 'result')).length > 1;
    this.hasGamePerRow =
      counts.some((count) => count > 2) ||
      (hasResults && !isPairsOrTurns && (counts.includes(2) || !this.#has('index')));
  }

  cell({ cells }: Row, role: Role): string {
    const at = this.columns.find((column) => column.role === role)?.at ?? -1;
    return (cells[at] ?? '').normalize('NFKC');
  }

  /** The row's cells of moves, in the order of play. */
  moves(row: Row): string[] {
    const path = [this.cell(row, 'from'), this.cell(row, 'to')].filter(Boolean).join('-');
    const cells = this.#has('to') ? [path] : this.#moveColumns.map(({ at }) => row.cells[at] ?? '');
    const removal = this.cell(row, 'removal').replace(/^x/i, '');
    return cells.length === 1 && countMoves(removal, 1) ? [`${cells[0]}x${removal}`] : cells;
  }

  /** Whether the row names a side that is not to move after so many turns. */
  isOutOfTurn(row: Row, turns: number): boolean {
    const name = this.cell(row, 'player');
    const side = sideNamed(name);
    return side !== undefined && isStarter(name, side, this.#starter) !== (turns % 2 === 0);
  }

  /** Gives the first game the table's titles, and the notes on the table as a whole. */
  introduce(draft: Draft): void {
    const { titles, header } = this.#table;
    for (const { cells } of titles) addHeading(draft, cells.filter(Boolean).join(' '));
    if (header && !header.cells.some(isKnownName))
      addNote(draft, say('takenForHeader'), header.line);
    if (!header && this.hasGamePerRow && !this.#has('result')) addNote(draft, say('oneToALine'));
    const [left, right] = this.#moveColumns;
    if (this.#starter === ATTACKERS && left && right && left.at > right.at)
      addNote(draft, say('attackersFirst', { name: quote(left.name) }), header?.line);
    const dropped = this.columns.filter(({ name, role }) => !name && !role).map(({ at }) => at + 1);
    if (dropped.length)
      addNote(draft, say('columnsDropped', { count: dropped.length, columns: allOf(dropped) }));
  }

  #has(role: Role): boolean {
    return this.columns.some((column) => column.role === role);
  }
}

const ATTACKERS: readonly Side[] = ['p1', 'dark'];
const DEFENDERS: readonly Side[] = ['p2', 'light'];

/**
 * The names of the side that begins. Without a game to ask, a first move from square to square is
 * taken for tafl. There either side may begin, so the side that the first row names counts.
 */
function starterOf(
  { cells }: Row,
  game: GameSpec | undefined,
  named: Side | undefined,
): readonly Side[] {
  const ruleset = game === undefined ? undefined : resolveGame(game).ruleset;
  const isTafl = ruleset
    ? ruleset.family === 'tafl'
    : cells.some((cell) => /[a-w]\d\d?.?[a-w]\d/i.test(cell));
  if (!isTafl) return ['p1', 'light'];
  const side = named ?? (ruleset && 'first' in ruleset ? ruleset.first : 'p1');
  return DEFENDERS.includes(side) ? DEFENDERS : ATTACKERS;
}
