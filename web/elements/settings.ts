// The element's attributes, checked.
import { MAX_LEVEL } from '../engine/levels.js';
import { checkOption } from '../games/checks.js';
import { COMPUTER_SIDES, type MatchSettings } from './play/match.js';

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
}

export const DEFAULT_SETTINGS: Settings = {
  computer: 'p2',
  level: 5,
  seed: undefined,
  parts: new Set(BASIC_PARTS),
};

/** A removed attribute is `null`, and means the default. */
export function checkSettings({
  computer,
  level,
  seed,
  controls,
}: Record<'computer' | 'level' | 'seed' | 'controls', unknown>): Settings {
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
  };
}

/** Text that is not a number stays as it is, so that the error can quote it. */
export function toNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}
