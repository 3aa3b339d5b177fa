// All that an author has chosen, as plain data, and the attributes that follow from it.
import type { GameSpec } from 'boardlore/engine';
import { WITH_STRATEGY } from '../curriculum.js';

export type Kind = 'game' | 'diagram' | 'replay' | 'lesson' | 'puzzle';
export type Delivery = 'script' | 'single' | 'iframe' | 'file';

/** The element's `controls`, with what an author would call each. */
export const PARTS = {
  title: 'Name of the game',
  goal: 'How to win',
  status: 'Whose turn it is',
  players: 'Players',
  coordinates: 'Coordinates',
  actions: 'Buttons',
  history: 'List of moves',
  settings: 'Choice of side and level',
  rules: 'Rules and history',
  moves: 'Variations and comments',
  analysis: 'Analysis',
  review: 'Review',
  records: 'Opening and sharing records',
  editor: 'Position editor',
};
const ALL_PARTS = Object.keys(PARTS);
const DEFAULT_PARTS = ALL_PARTS.slice(0, ALL_PARTS.indexOf('moves'));

export const PARTS_OF: Readonly<Record<Kind, readonly string[]>> = {
  game: DEFAULT_PARTS,
  diagram: ['coordinates'],
  replay: ['title', 'status', 'players', 'coordinates', 'actions', 'history'],
  lesson: DEFAULT_PARTS,
  puzzle: DEFAULT_PARTS,
};

/** Each of these is typed or picked as text, and most are attributes of the same name. */
const TEXTS = {
  computer: 'p2',
  level: '1',
  clock: '',
  position: '',
  moves: '',
  marks: '',
  src: '',
  'src-game': '',
  at: '',
  autoplay: '',
  lesson: '',
  puzzle: '',
  'idle-reset': '',
  theme: '',
  lang: '',
  address: '',
  width: '',
  height: '640',
  'image-board': '',
  'image-points': '',
  'image-p1': '',
  'image-p2': '',
  'image-king': '',
  'name-p1': '',
  'name-p2': '',
  'piece-names': '',
  history: '',
};
const FLAGS = {
  flipped: false,
  sound: false,
  fill: false,
  'no-draw-rules': false,
  remembers: false,
  'no-lines': false,
};

export type TextName = keyof typeof TEXTS;
export type FlagName = keyof typeof FLAGS;

export type Design = Readonly<typeof TEXTS & typeof FLAGS> & {
  readonly kind: Kind;
  readonly delivery: Delivery;
  readonly game: GameSpec;
  readonly parts: readonly string[];
  /** A replay that has more than moves, as a link. */
  readonly record: string;
  /** A file of the author's, which travels inside the snippet. */
  readonly file: { readonly name: string; readonly url: string } | undefined;
  readonly storageKey: string;
  /** What was made for other games and kinds, so that a look at another loses nothing. */
  readonly setAside: Readonly<Record<string, Partial<Design> | undefined>>;
};

/** What belongs to one game, of whatever kind. */
const NO_LOOK = {
  'image-board': '',
  'image-points': '',
  'no-lines': false,
  'image-p1': '',
  'image-p2': '',
  'image-king': '',
  'piece-names': '',
  history: '',
} as const;
export const PICTURES = ['image-board', 'image-p1', 'image-p2', 'image-king'] as const;
export const WORDS = ['name-p1', 'name-p2', 'piece-names', 'history'] as const;

/** What belongs to one game and one kind. */
const NO_WORK = {
  position: '',
  moves: '',
  marks: '',
  record: '',
  at: '',
  lesson: '',
  puzzle: '',
  src: '',
  'src-game': '',
  file: undefined,
} as const;

/** Turns to another game or kind, as the author left it. A kind's first visit starts from the position on show. */
export function turnTo(design: Design, game: GameSpec, kind: Kind): Partial<Design> {
  const keyOf = (...place: [GameSpec, Kind]): string => JSON.stringify(place);
  const { position, moves, marks } = design;
  const work = Object.fromEntries(
    Object.keys(NO_WORK).map((name) => [name, design[name as keyof typeof NO_WORK]]),
  );
  const isEmpty = !Object.values(work).some(Boolean);
  const look = Object.fromEntries(
    Object.keys(NO_LOOK).map((name) => [name, design[name as keyof typeof NO_LOOK]]),
  );
  const isSameGame = JSON.stringify(game) === JSON.stringify(design.game);
  const looks = isSameGame
    ? {}
    : { [JSON.stringify(design.game)]: look, [JSON.stringify(game)]: undefined };
  return {
    ...NO_WORK,
    ...(!isSameGame && { ...NO_LOOK, ...design.setAside[JSON.stringify(game)] }),
    ...(design.setAside[keyOf(game, kind)] ?? (game === design.game && { position, moves, marks })),
    game,
    kind,
    parts: kind === design.kind ? design.parts : PARTS_OF[kind],
    setAside: {
      ...design.setAside,
      ...looks,
      [keyOf(design.game, design.kind)]: isEmpty ? undefined : work,
    },
  };
}

/** Each snippet remembers a game of its own. Outside a frame, it does so for each page that it is pasted into. */
export function newStorageKey(): string {
  return `{page}#${Math.random().toString(36).slice(2, 7)}`;
}

export function newDesign(game: GameSpec, address: string): Design {
  return {
    ...TEXTS,
    ...FLAGS,
    kind: 'game',
    delivery: 'script',
    game,
    address,
    parts: DEFAULT_PARTS,
    record: '',
    file: undefined,
    storageKey: newStorageKey(),
    setAside: {},
  };
}

/** The address of the author's own records, where the kind takes any. */
export function sourceOf({ kind, file, src }: Design): string {
  return kind === 'game' || kind === 'diagram' ? '' : (file?.url ?? src.trim());
}

/** The fields that count for a design. The form shows just these, so nothing hidden gets into a snippet. */
export function fieldsOf(design: Design): (TextName | FlagName)[] {
  const ifOwn = (own: TextName[], otherwise: TextName[]): TextName[] => [
    'src',
    ...(sourceOf(design) ? own : otherwise),
  ];
  const hasStrategy = WITH_STRATEGY.some((id) => id === design.game);
  const fields: Record<Kind, (TextName | FlagName)[]> = {
    game: ['computer', 'level', 'clock', 'position', 'moves', 'marks', 'sound', 'remembers'],
    diagram: ['position', 'moves', 'marks'],
    replay: [...ifOwn(['src-game'], ['position', 'moves']), 'at', 'autoplay'],
    lesson: [...ifOwn([], hasStrategy ? ['lesson'] : []), 'sound', 'remembers'],
    puzzle: [...ifOwn(['src-game'], ['puzzle', 'position']), 'sound', 'remembers'],
  };
  const isScript = design.delivery === 'script' || design.delivery === 'single';
  return [
    ...fields[design.kind],
    ...(design['no-draw-rules'] ? (['no-draw-rules'] as const) : []),
    ...(design.kind === 'diagram' ? [] : (['idle-reset'] as const)),
    'theme',
    'lang',
    'flipped',
    ...(isScript ? (['fill'] as const) : []),
  ];
}

export function gameAttribute(game: GameSpec): [name: string, value: string] {
  return typeof game === 'string' ? ['game', game] : ['ruleset', JSON.stringify(game)];
}

/** An empty value stands for an attribute without one. */
export function attributesOf(design: Design): Map<string, string> {
  const { kind, parts } = design;
  const attributes = new Map([gameAttribute(design.game)]);
  if (kind === 'lesson' || kind === 'puzzle') attributes.set(kind, '');
  const lineUp = design['image-board'] ? (['image-points', 'no-lines'] as const) : [];
  for (const name of [...fieldsOf(design), ...WORDS, ...lineUp, ...PICTURES]) {
    const value = name === 'src' ? sourceOf(design) : design[name];
    const text = value === true ? '' : value && value.trim();
    if (value !== true && !text) continue;
    if (name === 'remembers') attributes.set('storage-key', design.storageKey);
    else attributes.set(name, text || '');
  }
  if (kind === 'replay' && !sourceOf(design)) {
    if (design.record) {
      attributes.set('src', design.record);
      for (const name of ['position', 'moves']) attributes.delete(name);
    } else if (!attributes.has('at')) attributes.set('at', '0');
  }
  if (kind === 'diagram' || kind === 'replay') attributes.set('readonly', '');
  const controls = ALL_PARTS.filter((part) => parts.includes(part)).join(' ');
  if (controls !== DEFAULT_PARTS.join(' '))
    attributes.set('controls', parts.length === ALL_PARTS.length ? 'all' : controls || 'none');
  return attributes;
}
