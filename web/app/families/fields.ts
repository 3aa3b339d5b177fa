// A ruleset's fields in plain words: for the Lab's form, and for saying how two games differ.
import { type MillBoard, games } from 'boardlore/engine';

export interface Field {
  /** As `BoardloreError.field` names it, such as `throne.stop`. */
  readonly key: string;
  readonly label: string;
  readonly kind:
    | 'text'
    | 'size'
    | 'number'
    | 'count'
    | 'flag'
    | 'choice'
    | 'board'
    | 'layout'
    | 'points'
    | 'pieces';
  readonly choices?: Readonly<Record<string, string>>;
  /** The number, or the empty text, that stands for "never". */
  readonly never?: 0 | null;
}

function boardOf(id: string): MillBoard | undefined {
  const { ruleset } = games.find((game) => game.id === id) ?? {};
  return ruleset && 'board' in ruleset ? ruleset.board : undefined;
}

export const MILL_BOARDS = new Map([
  ['one square with diagonals', boardOf('three-mens-morris')],
  ['two squares', boardOf('six-mens-morris')],
  ['three squares', boardOf('nine-mens-morris')],
  ['three squares with joined corners', boardOf('xonin-shatar')],
  ['three squares with diamonds', boardOf('xonin-shatar-complex')],
  ['three triangles', boardOf('gurgaldaj')],
  ['three triangles joined only at the corners', boardOf('six-penny-madell')],
  ['three hexagons', boardOf('zurgaan-tal')],
  ['the alquerque board', boardOf('altan-xaraacaj')],
]);

export const TAFL_PIECES = { attacker: 'attackers', defender: 'defenders', king: 'the king' };

export const field = (kind: Field['kind'], key: string, label: string): Field => ({
  kind,
  key,
  label,
});
export const choice = (key: string, label: string, choices: Record<string, string>): Field => ({
  ...field('choice', key, label),
  choices,
});

export const SQUARES = [field('size', 'size', 'Squares a side'), field('layout', 'start', 'Start')];
export const FLIES_AT: Field = {
  ...field('number', 'fliesAt', 'Pieces left when flying starts'),
  never: 0,
};
export const LOSES_AT = field('number', 'losesAt', 'Pieces left when a player loses');
export const ENDINGS: readonly Field[] = [
  choice('blocked', 'A player who cannot move', { passes: 'passes', loses: 'loses' }),
  choice('repetition', 'A repeated position', {
    draw: 'is a draw',
    ignored: 'means nothing',
    'p2-loses': 'loses for the second player',
    'mover-wins': 'wins for whoever moved',
    'mover-loses': 'loses for whoever moved',
    'p2-forbidden': 'is forbidden to the second player',
  }),
  {
    ...choice('repetitionAt', 'A repetition ends the game', {
      2: 'the second time',
      3: 'the third time',
    }),
    kind: 'count',
  },
];

export function readField(rules: object, key: string): unknown {
  return key
    .split('.')
    .reduce<unknown>((part, name) => (part as Record<string, unknown> | undefined)?.[name], rules);
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function boardName(board: unknown): string {
  return [...MILL_BOARDS].find(([, known]) => isSame(known, board))?.[0] ?? 'a board of its own';
}
