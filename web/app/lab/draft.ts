// A variant while it is being made. It holds whatever was typed, sound or not.
import { type GameInfo, type HouseRules, type Ruleset, games } from 'boardlore/engine';
import { type Field, MILL_BOARDS, boardName, isSame, readField } from '../families/fields.js';
import { familyOf } from '../families/index.js';
import { readStart, refit, writeStart } from './start-text.js';

/** As a control holds it: text, a tick, or the names of several ticks. */
export type Entry = string | boolean | readonly string[];

const NAME_FIELD: Field = { kind: 'text', key: 'name', label: 'Name' };
const SQUARE_LISTS = ['throne.squares', 'corners.squares', 'camps'];
const PLACED = ['size', 'start', ...SQUARE_LISTS];

function toEntry({ kind, never }: Field, value: unknown): Entry {
  if (kind === 'flag') return value === true;
  if (kind === 'board') return boardName(value);
  if (kind === 'pieces') return Array.isArray(value) ? value.map(String) : [];
  if (value === never) return '';
  return Array.isArray(value) ? value.join(' ') : String(value);
}

const wordsOf = (entry: Entry): string[] =>
  String(entry)
    .toLowerCase()
    .match(/[^\s,;]+/g) ?? [];

/** Text that is no number stays text, so that `loadGame` can say so. */
function toValue({ kind, never }: Field, entry: Entry): unknown {
  if (typeof entry !== 'string') return entry;
  const text = entry.trim();
  if (kind === 'board') return MILL_BOARDS.get(text);
  if (kind === 'points') return wordsOf(text);
  if (!['number', 'count', 'size'].includes(kind)) return text;
  if (!text && never !== undefined) return never;
  return /^-?\d+$/.test(text) ? Number(text) : text;
}

export class Draft {
  readonly base: GameInfo;
  readonly fields: readonly Field[];
  readonly #entries = new Map<string, Entry>();
  /** The board as it was last arranged by hand, so that a change of size can be taken back. */
  #arranged: ReadonlyMap<string, Entry> | undefined;

  /** From the JSON of `rules`; `undefined` unless its `base` and its board are the catalogue's. */
  static read(text: string): Draft | undefined {
    try {
      const changes = JSON.parse(text) as HouseRules;
      const base = games.find(({ id }) => id === changes.base);
      const isKnown = !('board' in changes) || MILL_BOARDS.has(boardName(changes.board));
      return base && isKnown ? new Draft(base, changes) : undefined;
    } catch {
      return undefined;
    }
  }

  constructor(base: GameInfo, changes: object = {}) {
    this.base = base;
    this.fields = [NAME_FIELD, ...familyOf(base.ruleset).fields];
    for (const field of this.fields) {
      const given = readField(changes, field.key);
      this.#entries.set(
        field.key,
        toEntry(field, given === undefined ? this.#usual(field) : given),
      );
    }
  }

  get(key: string): Entry {
    return this.#entries.get(key) ?? '';
  }

  set(key: string, entry: Entry): void {
    if (key === 'size') this.#resize(Number(entry));
    else if (PLACED.includes(key)) this.#arranged = undefined;
    else if (key === 'escape' && entry === 'corner') this.#markCorners();
    this.#entries.set(key, entry);
  }

  isChanged(field: Field): boolean {
    return !isSame(toValue(field, this.get(field.key)), this.#usual(field));
  }

  /** Whether other rules make a field pointless. One that contradicts them is not idle, so it can be unset. */
  isIdle({ key }: Field): boolean {
    if (key === 'repetitionAt')
      return ['ignored', 'p2-forbidden'].includes(String(this.get('repetition')));
    const isAboutMills =
      ['removal', 'losesAt'].includes(key) || (key === 'exactlyThree' && !this.get(key));
    return isAboutMills && this.get('rowWins') === true;
  }

  /** Only what differs from the base. */
  get rules(): HouseRules {
    const rules: Record<string, unknown> = { base: this.base.id };
    for (const field of this.fields.filter((each) => this.isChanged(each) && !this.isIdle(each))) {
      const [key = '', part] = field.key.split('.');
      const value = toValue(field, this.get(field.key));
      rules[key] = part ? { ...(rules[key] as object | undefined), [part]: value } : value;
    }
    return rules as HouseRules;
  }

  /** Enough of a ruleset to draw, even while the rules contradict each other. */
  get sketch(): Ruleset {
    const { ruleset } = this.base;
    return familyOf(ruleset).sketch(ruleset, {
      text: (key) => String(this.get(key)),
      points: (key) => wordsOf(this.get(key)),
      size: this.#size,
    });
  }

  /** `brush` is a piece's letter, or the key of a list of points. A second stroke takes it off again. */
  paint(point: string, brush: string): void {
    if (brush.length > 1) {
      const points = wordsOf(this.get(brush));
      const others = points.filter((each) => each !== point);
      return this.set(brush, (points.includes(point) ? others : [...others, point]).join(' '));
    }
    const letters = readStart(String(this.get('start')), this.#size);
    const isErased = letters.get(point) === brush;
    if (brush === 'K')
      for (const [square, letter] of letters) if (letter === 'K') letters.delete(square);
    if (isErased) letters.delete(point);
    else letters.set(point, brush);
    this.set('start', letters.size ? writeStart(letters, this.#size) : '');
  }

  get #size(): number {
    return Math.max(5, Math.min(11, Math.round(Number(this.get('size'))) || 0));
  }

  #usual({ key }: Field): unknown {
    return key === 'name' ? '' : readField(this.base.ruleset, key);
  }

  /** A king that must reach a corner needs some. */
  #markCorners(): void {
    if (wordsOf(this.get('corners.squares')).length) return;
    const [file, rank] = [String.fromCharCode(96 + this.#size), this.#size];
    this.set('corners.squares', `a1 ${file}1 a${rank} ${file}${rank}`);
  }

  #resize(size: number): void {
    const arranged = (this.#arranged ??= new Map([...this.#entries, ['size', String(this.#size)]]));
    const from = Number(arranged.get('size'));
    const move = (square: string): string =>
      /^[a-k]\d+$/.test(square) ? refit(square, from, size) : square;
    // The king is set down last, so that no other piece takes its square.
    const letters = [...readStart(String(arranged.get('start')), from)].sort(
      ([, a], [, b]) => Number(a === 'K') - Number(b === 'K'),
    );
    const moved = new Map(letters.map(([square, letter]) => [move(square), letter]));
    this.#entries.set('start', moved.size ? writeStart(moved, size) : '');
    for (const key of SQUARE_LISTS) {
      this.#entries.set(
        key,
        wordsOf(arranged.get(key) ?? '')
          .map(move)
          .join(' '),
      );
    }
  }
}
