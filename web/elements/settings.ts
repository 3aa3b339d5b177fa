// The element's attributes, checked.
import { MAX_LEVEL } from '../engine/levels.js';
import { checkOption, isFields } from '../games/checks.js';
import { quote } from '../games/errors.js';
import { COMPUTER_SIDES, type MatchSettings } from './play/match.js';
import { type Strings, defaultStrings } from './strings.js';

const BASIC_PARTS = [
  'title',
  'status',
  'players',
  'coordinates',
  'actions',
  'settings',
  'rules',
] as const;
/** These load on demand. */
export const STUDY_PARTS = ['moves', 'analysis', 'review', 'records', 'editor'] as const;
const PARTS = [...BASIC_PARTS, ...STUDY_PARTS];
const GROUPS = { default: BASIC_PARTS, all: PARTS, none: [] } as const;

export type Part = (typeof PARTS)[number];

export interface Settings extends Pick<MatchSettings, 'computer' | 'level' | 'seed'> {
  readonly parts: ReadonlySet<Part>;
  readonly strings: Strings;
}

export const DEFAULT_SETTINGS: Settings = {
  computer: 'p2',
  level: 5,
  seed: undefined,
  parts: new Set(BASIC_PARTS),
  strings: defaultStrings,
};

/** A removed attribute is `null`, and means the default. */
export function checkSettings({
  computer,
  level,
  seed,
  controls,
  strings,
}: Record<'computer' | 'level' | 'seed' | 'controls' | 'strings', unknown>): Settings {
  const words = checkOption
    .text('controls', controls ?? 'default')
    .split(/[\s,]+/)
    .filter(Boolean);
  const parts = words.flatMap((word) => {
    const choice = checkOption.choice('controls', word, ['default', 'all', 'none', ...PARTS]);
    return choice === 'default' || choice === 'all' || choice === 'none'
      ? GROUPS[choice]
      : [choice];
  });
  return {
    computer: checkOption.choice('computer', computer ?? DEFAULT_SETTINGS.computer, COMPUTER_SIDES),
    level: checkOption.integer('level', toNumber(level ?? DEFAULT_SETTINGS.level), 1, MAX_LEVEL),
    seed:
      seed === undefined || seed === null
        ? undefined
        : checkOption.integer('seed', toNumber(seed), 0, Number.MAX_SAFE_INTEGER),
    parts: new Set(parts),
    strings: checkStrings(strings ?? {}),
  };
}

function checkStrings(value: unknown): Strings {
  const given = Object.entries(
    isFields(value) ? value : checkOption.expected('strings', 'an object', value),
  ).filter(([, text]) => text !== undefined);
  for (const [name, text] of given) {
    if (!Object.hasOwn(defaultStrings, name))
      checkOption.fail('strings', `${quote(name)} is not in defaultStrings`);
    const kind = typeof defaultStrings[name as keyof Strings];
    if (typeof text !== kind) checkOption.expected(`strings.${name}`, `a ${kind}`, text);
  }
  return { ...defaultStrings, ...Object.fromEntries(given) };
}

/** Text that is not a number stays as it is, so that the error can quote it. */
export function toNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}
