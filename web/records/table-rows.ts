// Whether a text is a table, and its rows.
import Papa from 'papaparse';
import { resultIn } from './endings.js';
import { LIMITS } from './errors.js';
import { countMoves, isKnownName, isNumber } from './table-columns.js';

export interface Row {
  readonly cells: readonly string[];
  readonly line: number;
  readonly hasOpenQuote: boolean;
}

export interface Table {
  readonly separator: string;
  /** The rows above the header. */
  readonly titles: readonly Row[];
  readonly header: Row | undefined;
  /** The first rows below it. */
  readonly sample: readonly [Row, ...Row[]];
}

const SEPARATORS = ['\t', ';', ',', '|'];
const ROWS_AT_A_TIME = 100;
/** A game of the greatest length fits in a row, a move to a cell. */
const MOST_COLUMNS = LIMITS.turns + 100;
/** Signs that a cell is a fragment of a move list: a move number above 1, or an unclosed bracket. */
const PIECE_OF_A_LIST = /^(?:[2-9]|\d\d+) ?[.)]+\s*[a-w]\d|^[^{}]*\{[^}]*$|^[^(]*\d\s\([^)]*$/i;

/** The rows that are not blank, parsed as they are asked for. */
export function* rowsOf(text: string, separator: string): Generator<Row, void> {
  for (let line = 1, rest = text; rest;) {
    const { data, errors, meta } = Papa.parse<string[]>(rest, {
      delimiter: separator,
      newline: '\n',
      preview: ROWS_AT_A_TIME,
      fastMode: false,
    });
    for (const [index, written] of data.entries()) {
      const cells = written.map(unquoted);
      const hasOpenQuote = errors.some(({ row }) => row === index);
      const isRuling = /^(?:[-=:\s]*|```\w*|sep=.?)$/i.test(cells.join(''));
      if (!isRuling) yield { cells, line, hasOpenQuote };
      line += written.join('').split('\n').length;
    }
    rest = meta.truncated ? rest.slice(meta.cursor) : '';
  }
}

/** Strips quotation marks that follow a space, which the CSV parser leaves in the cell. */
function unquoted(cell: string): string {
  return cell.replace(/^\s*(["'“])(.*)["'”]\s{0,9}$/, '$2').trim();
}

const hasMoves = ({ cells }: Row): boolean => cells.some((cell) => countMoves(cell, 1));
const filled = ({ cells }: Row): string[] => cells.filter(Boolean);

/** `undefined` for text that is no table, such as moves with commas between them. */
export function findTable(text: string): Table | undefined {
  if (/^[ \t]*\[[\w-]+ +["“]/m.test(text.slice(0, 2000))) return undefined;
  for (const separator of SEPARATORS) {
    const table = text.includes(separator) && headOf(text, separator);
    if (table && isTabular(table)) return table;
  }
  return undefined;
}

function headOf(text: string, separator: string): Table | undefined {
  const rows: Row[] = [];
  for (const row of rowsOf(text, separator)) if (rows.push(row) === ROWS_AT_A_TIME) break;
  if (rows.some(({ cells }) => cells.length > MOST_COLUMNS)) return undefined;
  const firstMoves = rows.find(hasMoves);
  if (!firstMoves) return undefined;
  const headers = rows.slice(0, rows.indexOf(firstMoves)).filter(couldBeHeader).reverse();
  const header = headers.find(({ cells }) => cells.some(isKnownName)) ?? headers[0];
  // A row that cannot be read is still a row, if it is below the header or as wide as the others.
  const isData = (row: Row): boolean =>
    header
      ? row.line > header.line && row.cells.length > 1
      : filled(row).length > 1 && row.cells.length === firstMoves.cells.length;
  const first = rows.find((row) => row === firstMoves || isData(row)) ?? firstMoves;
  const start = rows.indexOf(first);
  const titles = rows.slice(0, start).filter((row) => row !== header);
  return { separator, titles, header, sample: [first, ...rows.slice(start + 1)] };
}

/**
 * A header has no numbers, mistyped moves or results. `White` and `Black` together are names, not
 * results.
 */
function couldBeHeader(row: Row): boolean {
  const cells = filled(row);
  const isValue = (cell: string): boolean =>
    isNumber(cell) || /^[a-z]{0,3}\d+-|^[a-z]\d{3}/i.test(cell);
  const hasResult = cells.some(resultIn) && cells.filter(isKnownName).length < 2;
  return cells.length > 1 && !cells.some(isValue) && !hasResult;
}

function isTabular({ header, sample, separator }: Table): boolean {
  const rows = sample.filter(hasMoves);
  const isNamed = header?.cells.some(isKnownName);
  const split = rows.filter(
    (row) => (isNamed ? row.cells : filled(row)).length > 1 && !hasOtherSeparator(row, separator),
  );
  return 2 * split.length >= rows.length && (isNamed || !rows.some(isTypedList));
}

/** Whether a cell of moves runs on into a number, a quotation or a word, which another separator would part. */
function hasOtherSeparator({ cells }: Row, separator: string): boolean {
  return cells.some((cell) => {
    const [, other = separator] = /^[^{]*?([,;|])\s{0,4}(?:\d+\1|"|\p{L}{3})/u.exec(cell) ?? [];
    return other !== separator && countMoves(cell, 1);
  });
}

/** Whether a row is a move list that commas have cut up: more than two moves, and no result. */
function isTypedList(row: Row): boolean {
  const counts = row.cells.map((cell) => countMoves(cell, 3)).filter(Boolean);
  const isCutUp = counts.length > 1 && counts.reduce((sum, count) => sum + count) > 2;
  return (
    (isCutUp && !filled(row).some(resultIn)) || row.cells.some((cell) => PIECE_OF_A_LIST.test(cell))
  );
}
