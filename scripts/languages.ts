// What a language pack must hold, and the check that it does.
import { readdirSync } from 'node:fs';
import { games } from '../web/games/catalogue.js';
import type { Template } from '../web/locales/message.js';

const TABLES = new URL('../web/locales/en/', import.meta.url);

/**
 * A pack must hold every message but these, by table. They are about a mistake in an author's
 * attributes, code or house rules, which no visitor can make.
 */
const FOR_AUTHORS: Readonly<Record<string, string>> = {
  errors: `expected anObject aList aFunction aWholeNumber aFlag text aChoice aCoordinate aDuration
    aTime aPlace aSignal aGame unknownKey endless notAGame overAtStart throneToo noCorners noWayOut
    campIsSpecial campsShutEdge tooFewPoints shortLine loopedLine tooManyLinks joinedTwice
    noMill lonePoint tooManyPoints pointName notAPlace samePlace noCentre rowAndMill
    anyRowWins notSolvable cannotFly handTooLarge tooFewMarkers searchedAfterEnd disposed`,
  records: `notInput tooFewGames`,
  element: `badClock unknownString wrongString`,
  exhibit: `seconds aMark`,
  learn: `inStep inPuzzle emptyStep tooManySteps tooLong noSolution refuted lost severalSolutions
    alreadyOver noPuzzles lessonAndPuzzle`,
};
const FOUNDING_GAMES = games.slice(0, 2);

export interface Entry {
  readonly english: Template;
  readonly isRequired: boolean;
}

/** Every message that a pack may translate, by its id. */
export async function englishEntries(): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for (const file of readdirSync(TABLES).sort()) {
    const { table, say } = (await import(new URL(file, TABLES).href)) as {
      table: Record<string, Template>;
      say(key: string): { id: string };
    };
    const forAuthors = FOR_AUTHORS[file.replace(/\.ts$/, '')]?.split(/\s+/) ?? [];
    for (const [key, english] of Object.entries(table)) {
      const { id } = say(key);
      entries.set(id, { english, isRequired: !forAuthors.includes(key) });
    }
  }
  entries.set('list.conjunction', { english: 'and', isRequired: false });
  entries.set('list.disjunction', { english: 'or', isRequired: false });
  for (const info of games) {
    entries.set(`names.${info.name}`, { english: info.name, isRequired: false });
    const isRequired = FOUNDING_GAMES.includes(info);
    for (const field of ['origin', 'period', 'history'] as const)
      entries.set(`${info.id}.${field}`, { english: info[field], isRequired });
  }
  return entries;
}

const parametersOf = (text: string): string[] => text.match(/\{\w+\}/g) ?? [];
const formsOf = (template: Template): [string, string][] =>
  typeof template === 'string' ? [['other', template]] : Object.entries(template);

function isTemplate(value: unknown): value is Template {
  const forms = typeof value === 'object' && value !== null ? Object.values(value) : [value];
  return !Array.isArray(value) && forms.every((form) => typeof form === 'string' && form.trim());
}

function problemsOf(template: Template, english: Template, plurals: readonly string[]): string[] {
  const known = new Set(formsOf(english).flatMap(([, text]) => parametersOf(text)));
  const hasCount = typeof english !== 'string' || known.has('{count}');
  const problems: string[] = [];
  if (typeof template !== 'string') {
    if (!hasCount) return ['has plural forms, but no count to choose by'];
    const given = Object.keys(template);
    for (const form of plurals)
      if (!given.includes(form)) problems.push(`lacks the form "${form}"`);
    for (const form of given)
      if (!plurals.includes(form))
        problems.push(`has the form "${form}", which the language lacks`);
  }
  for (const [form, text] of formsOf(template)) {
    const used = parametersOf(text);
    // "One" may be written as a word.
    const isSpared = (name: string): boolean => name === '{count}' && form !== 'other';
    for (const name of known)
      if (!used.includes(name) && !isSpared(name)) problems.push(`lacks ${name}`);
    for (const name of used)
      if (!known.has(name) && !(hasCount && name === '{count}'))
        problems.push(`has the unknown ${name}`);
    if (/[{}]/.test(text.replace(/\{\w+\}/g, ''))) problems.push('has a stray brace');
  }
  return [...new Set(problems)];
}

/** One line for each thing to mend. One text in place of plural forms serves for every number. */
export function checkPack(
  code: string,
  pack: Readonly<Record<string, unknown>>,
  entries: ReadonlyMap<string, Entry>,
): string[] {
  const plurals = new Intl.PluralRules(code).resolvedOptions().pluralCategories;
  const missing = [...entries].filter(([id, { isRequired }]) => isRequired && !(id in pack));
  return [
    ...missing.map(([id]) => `${id} is missing`),
    ...Object.entries(pack).flatMap(([id, template]) => {
      const entry = entries.get(id);
      if (!entry) return `${id} is not a message`;
      if (!isTemplate(template)) return `${id} is neither text nor plural forms`;
      return problemsOf(template, entry.english, plurals).map((problem) => `${id} ${problem}`);
    }),
  ];
}
