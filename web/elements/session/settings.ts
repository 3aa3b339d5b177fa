// The element's attributes, checked.
import { MAX_LEVEL } from '../../engine/search/levels.js';
import { checkOption } from '../../games/checks.js';
import { type GameSpec, PLAYERS, type Player } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';
import { type TimeControl, parseTimeControl } from '../play/clock.js';
import type { OwnOpponent } from '../play/own-opponent.js';
import { COMPUTER_SIDES, type Players } from '../play/opponent.js';

const BASIC_PARTS = [
  'title',
  'goal',
  'status',
  'players',
  'coordinates',
  'actions',
  'history',
  'settings',
  'rules',
] as const;
/** These load on demand. */
export const STUDY_PARTS = ['moves', 'analysis', 'review', 'records', 'editor'] as const;
const PARTS = [...BASIC_PARTS, ...STUDY_PARTS, 'explorer'] as const;
const GROUPS = { default: BASIC_PARTS, all: PARTS, none: [] } as const;

export type Part = (typeof PARTS)[number];

export interface Settings extends Players {
  readonly seed: number | undefined;
  readonly clock: TimeControl | undefined;
  /** The side that people at this board may move; both by default. */
  readonly side: Player | 'none' | undefined;
  readonly opponent: OwnOpponent | undefined;
  readonly parts: ReadonlySet<Part>;
}

/** What a session reads of the element's properties, unchecked. `board-game.ts` explains each. */
export interface Attributes {
  readonly game?: string | undefined;
  readonly ruleset?: GameSpec | undefined;
  readonly position?: string | undefined;
  readonly moves?: string | readonly string[] | undefined;
  readonly noDrawRules?: boolean | undefined;
  readonly src?: string | undefined;
  readonly srcGame?: number | undefined;
  readonly at?: number | undefined;
  readonly storageKey?: string | undefined;
  readonly readonly?: boolean | undefined;
  readonly lesson?: boolean | string | undefined;
  readonly puzzle?: boolean | string | number | undefined;
  readonly computer?: string | undefined;
  readonly level?: number | undefined;
  readonly seed?: number | undefined;
  readonly clock?: string | undefined;
  readonly controls?: string | undefined;
  readonly side?: string | undefined;
  readonly opponent?: OwnOpponent | undefined;
  readonly nameP1?: string | undefined;
  readonly nameP2?: string | undefined;
  readonly flipped?: boolean | undefined;
}

export const SETTING_NAMES = [
  'computer',
  'level',
  'seed',
  'clock',
  'controls',
  'side',
  'opponent',
  'nameP1',
  'nameP2',
  'flipped',
] as const;

/** A removed attribute is `null`, and means the default. */
export function checkSettings(attributes: Attributes): Settings {
  const { level, seed, clock, controls, side, opponent } = attributes;
  const computer = checkOption.choice('computer', attributes.computer ?? 'p2', COMPUTER_SIDES);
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
  if (side && side === computer && side !== 'none')
    checkOption.fail('side', say('sideIsComputers', { side }));
  return {
    computer,
    level: checkNumber('level', level, 1, MAX_LEVEL) ?? 5,
    seed: checkNumber('seed', seed, 0),
    clock: clock ? parseTimeControl(clock) : undefined,
    side: side ? checkOption.choice('side', side, [...PLAYERS, 'none'] as const) : undefined,
    opponent:
      !opponent || typeof opponent === 'function'
        ? opponent || undefined
        : checkOption.expected('opponent', 'a function', opponent),
    parts: new Set(parts),
  };
}

export const DEFAULT_SETTINGS = checkSettings({});

/** A whole number, or `undefined` for an attribute that is not set. */
export function checkNumber(
  name: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): number | undefined {
  return value === undefined || value === null
    ? undefined
    : checkOption.integer(name, toNumber(value), least, most);
}

/** Text that is not a number stays as it is, so that the error can quote it. */
export function toNumber(value: unknown): unknown {
  return typeof value === 'string' && /^\s*\d+\s*$/.test(value) ? Number(value) : value;
}

/** Text that is not JSON stays as it is, and may yet be a rule string. */
export function fromJson(text: string | null): unknown {
  try {
    return JSON.parse(text || 'null');
  } catch {
    return text;
  }
}
