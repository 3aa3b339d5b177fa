// The gallery's search and filters.
import { type GameInfo, games } from 'boardlore/engine';
import { GROUPS } from '../families/index.js';
import { CONCEPTS, conceptsOf } from './concepts.js';
import { evidenceOf, otherNamesOf } from './facts.js';
import { STATUS_LABELS } from './names.js';

interface Filter {
  readonly label: string;
  /** Labels by value. */
  readonly choices: Readonly<Record<string, string>>;
  readonly valuesOf: (info: GameInfo) => readonly string[];
}

const named = (values: readonly string[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, value]));

/** A game's regions: its `origin`, and the continent of its evidence, by borders that fit this catalogue. */
function regionOf({ id, origin }: GameInfo): string[] {
  const [latitude, longitude] = evidenceOf(id)?.latLon ?? [];
  if (latitude === undefined || longitude === undefined) return [];
  const isAsian = longitude > 60 || (longitude > 34 && latitude > 30);
  return [isAsian ? 'Asia' : latitude > 36 ? 'Europe' : 'Africa', origin];
}

export const FILTERS = {
  family: {
    label: 'Kind',
    choices: Object.fromEntries(GROUPS.map(({ name, kind }) => [name, kind])),
    valuesOf: ({ ruleset }) => [ruleset.family],
  },
  region: { label: 'Region', choices: named(['Africa', 'Asia', 'Europe']), valuesOf: regionOf },
  status: { label: 'Rules', choices: STATUS_LABELS, valuesOf: ({ status }) => [status] },
  concept: {
    label: 'Concept',
    choices: named(Object.keys(CONCEPTS).sort()),
    valuesOf: ({ ruleset }) => conceptsOf(ruleset),
  },
} satisfies Record<string, Filter>;

/** Lower-case words without accents or apostrophes, so that "sami mens" finds "Sámi" and "Men’s". */
function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\p{M}'’]/gu, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Names and spellings that readers look for, though the sources do not list them. */
const ALSO_SOUGHT_AS: Readonly<Record<string, string>> = {
  'Nine Men’s Morris': 'Mühle Muehle Mylly Merels Merrills 9',
  'Three Men’s Morris': 'Mühle Muehle Mylly 3',
  'Six Men’s Morris': 'Mühle Muehle Mylly 6',
  'Lasker Morris': 'Mühle Muehle 10',
  'Twelve Men’s Morris': 'Mühle Muehle Mylly 12',
  'Xonin Shatar': 'Хонин шатар Khonin',
  'Xonin Shatar (complex)': 'Хонин шатар Khonin',
  Sahmatloudi: 'Сахматлоуди',
  Gurgaldaj: 'Гургалдай',
  'Zurgaan Tal': 'Зургаан тал',
  'Altan Xaraacaj': 'Алтан хараацай',
  'Skolt Sámi of Suenjel': 'Saami Lapland Finland Finnish Suomi',
  Sápmi: 'Sámi Saami Lapland Finland Finnish Suomi Sweden Swedish Norway Norwegian',
  tafl: 'Vikings Norse Nordic Scandinavian',
  Germany: 'German',
  'University of Bologna, Italy': 'Italian',
  Mongolia: 'Mongolian',
  Morocco: 'Moroccan',
  Ireland: 'Irish',
  Wales: 'Welsh',
  'Wiltshire, England': 'English',
  'Assam, India': 'Indian',
  Africa: 'African',
  Asia: 'Asian',
  Europe: 'European',
};

function mentions(info: GameInfo, wanted: readonly string[]): boolean {
  const { id, name, origin, source, ruleset } = info;
  const texts = [
    id,
    name,
    origin,
    source.replace(/\d/g, ''),
    ruleset.family,
    ...otherNamesOf(info),
    ...regionOf(info),
    ...conceptsOf(ruleset),
  ];
  const words = wordsOf(texts.map((text) => `${text} ${ALSO_SOUGHT_AS[text] ?? ''}`).join(' '));
  return wanted.every((part) => words.some((word) => word.includes(part)));
}

/** `query` has the search as `q`, and a value for any of `FILTERS`. An unknown value filters nothing. */
export function findGames(query: URLSearchParams): GameInfo[] {
  const wanted = wordsOf(query.get('q') ?? '');
  const passes = (info: GameInfo): boolean =>
    Object.entries<Filter>(FILTERS).every(([key, { choices, valuesOf }]) => {
      const value = query.get(key) ?? '';
      return !Object.keys(choices).includes(value) || valuesOf(info).includes(value);
    });
  return games.filter((info) => mentions(info, wanted) && passes(info));
}

/** The other name by which a search found a game, where its own name would not explain it. */
export function foundAs(info: GameInfo, search: string): string | undefined {
  const wanted = wordsOf(search);
  const fits = (name: string): boolean =>
    wanted.every((part) => wordsOf(name).some((word) => word.includes(part)));
  return fits(info.name) ? undefined : otherNamesOf(info).find(fits);
}
