// Spreadsheets and archives: a game to a row, or a turn or a pair of turns to a row.
import { quote } from '../games/errors.js';
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import {
  type Draft,
  type DraftNode,
  type Drafts,
  addComment,
  addFault,
  addResult,
  addTermination,
  createDraft,
} from './draft.js';
import { resultIn } from './endings.js';
import { MoveText } from './move-text.js';
import { gameNamed } from './names.js';
import { needsPause, pause } from './pause.js';
import { Scanner } from './scanner.js';
import { type Column, countMoves } from './table-columns.js';
import { Layout } from './table-layout.js';
import { type Row, type Table, rowsOf } from './table-rows.js';
import { notAMove } from './words.js';

export async function* readTable(text: string, table: Table, game: GameSpec | undefined): Drafts {
  const layout = new Layout(table, game);
  const [{ line: firstLine }] = table.sample;
  let current = new TableGame(layout, firstLine);
  layout.introduce(current.draft);
  let isAfterHeader = false;
  const finished = new Set<string>();
  for (const row of rowsOf(text, table.separator)) {
    if (needsPause()) await pause();
    if (row.line < firstLine) continue;
    // Files that were joined repeat their header.
    if (row.cells.join() === table.header?.cells.join()) {
      isAfterHeader = true;
      continue;
    }
    if (isAfterHeader || current.endsBefore(row)) {
      yield current.draft;
      if (isAfterHeader) finished.clear();
      else if (current.name) finished.add(current.name);
      current = new TableGame(layout, row.line);
      if (finished.has(layout.cell(row, 'game'))) current.checkIsNew(row);
    }
    isAfterHeader = false;
    await current.add(row);
  }
  yield current.draft;
}

/** The rows of one game. */
class TableGame {
  readonly draft: Draft;
  /** What its `game` column says. */
  name = '';
  readonly #layout: Layout;
  #end: DraftNode;
  #first: Row | undefined;
  #index = NaN;
  #hasGap = false;

  constructor(layout: Layout, line: number) {
    this.draft = createDraft(line);
    this.#layout = layout;
    this.#end = this.draft.root;
  }

  /** A row starts another game if it names one, or if the numbering starts again. */
  endsBefore(row: Row): boolean {
    const layout = this.#layout;
    if (!this.#first || layout.hasGamePerRow) return this.#first !== undefined;
    const name = layout.cell(row, 'game');
    if (name && this.name && name !== this.name) return true;
    const index = this.#indexOf(row);
    return index === this.#indexOf(this.#first) && (index < this.#index || this.#end.turn > 1);
  }

  /** A game's name may come again only at a first move. A game that resumes after another is a fault. */
  checkIsNew(row: Row): void {
    const name = this.#layout.cell(row, 'game');
    if (!this.#layout.hasGamePerRow && !(this.#indexOf(row) <= 1))
      addFault(this.#end, say('gameResumed', { name: quote(name) }), row.line);
  }

  async add(row: Row): Promise<void> {
    const { line } = row;
    const [previous, number] = [this.#index, this.#indexOf(row)];
    this.#first ??= row;
    this.name ||= this.#layout.cell(row, 'game');
    this.#index = number;
    if (row.hasOpenQuote) addFault(this.#end, say('openQuote'), line);
    if (number < previous || number > previous + 1)
      addFault(this.#end, say('rowOutOfOrder', { number, previous }), line);
    if (this.#layout.isOutOfTurn(row, this.#end.turn))
      addFault(
        this.#end,
        say('wrongSide', { name: quote(this.#layout.cell(row, 'player')) }),
        line,
      );
    for (const cell of this.#layout.moves(row)) await this.#addMoves(cell, line);
    if (this.#layout.hasGamePerRow && !this.draft.root.children.length)
      addFault(this.#end, say('rowWithoutMoves'), line);
    row.cells.forEach((cell, at) => cell && this.#addDetail(cell, this.#layout.columns[at], line));
  }

  #indexOf(row: Row): number {
    return parseInt(this.#layout.cell(row, 'index'));
  }

  async #addMoves(cell: string, line: number): Promise<void> {
    const before = this.#end;
    if (/^[-.…]*$/.test(cell)) return void (this.#hasGap = true);
    const result = resultIn(cell);
    if (result)
      return void Object.assign(this.draft, { winner: result.winner, hasScore: result.isScore });
    if (this.#hasGap && countMoves(cell, 1)) addFault(before, say('emptyCell'), line);
    const scanner = new Scanner(cell, line);
    this.#end = await new MoveText(scanner, this.draft, {}, before).read();
    if (scanner.hasMore()) addFault(this.#end, notAMove(scanner), line);
    else if (this.#end === before && !this.draft.forfeit)
      addFault(before, notAMove(new Scanner(cell)), line);
  }

  #addDetail(value: string, column: Column | undefined, line: number): void {
    const { draft } = this;
    // A cell beyond the last column has no name, like a comment.
    const { name, role } = column ?? { name: '', role: 'comment' };
    const node = this.#layout.hasGamePerRow ? draft.root : this.#end;
    if (role === 'result') addResult(draft, { name: name || 'Result', value, line });
    else if (role === 'comment') addComment(node, value);
    else if (role === 'game' && gameNamed(value)) draft.game = gameNamed(value);
    else if (name && (!role || role === 'game')) {
      if (/^(?:termination|ending|reason)$/i.test(name))
        addTermination(draft, { name, value, line });
      // What changes from row to row belongs to the move.
      if ((draft.tags.get(name) ?? value) === value) draft.tags.set(name, value);
      else if (!role) addComment(node, `${name}: ${value}`);
    }
  }
}
