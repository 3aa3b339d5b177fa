// Rule strings in OpenTafl Notation. What the tafl kernel cannot play is refused by name.
import { say as sayOfValues } from '../locales/en/errors.js';
import { say, type table } from '../locales/en/rule-strings.js';
import { checkRuleset as check } from './checks.js';
import { quote } from './errors.js';
import { parseLayout } from './board.js';
import { centreSquare, cornerSquares, taflKind } from './points.js';
import {
  DEFAULT_RULES,
  type GameSpec,
  type SpecialSquares,
  TAFL_PIECES,
  type TaflPiece,
  type TaflRuleset,
} from './ruleset.js';

/**
 * OpenTafl's code departs from its specification twice, and we follow the code: `tfr:w` is a win for
 * the player who is then to move, and a piece may stop only where it may also cross.
 */
export type Reading = 'code' | 'specification';

type Refusal = keyof typeof table;

export const YES_NO = { y: true, n: false } as const;
export const ESCAPE_CODES = { c: 'corner', e: 'edge' } as const;
export const REPETITION_CODES = {
  d: 'draw',
  i: 'ignored',
  w: 'mover-loses',
  l: 'mover-wins',
} as const;
const SPECIFIED_REPETITION_CODES = {
  ...REPETITION_CODES,
  w: 'mover-wins',
  l: 'mover-loses',
} as const;
export const ARMS_CODES = { y: 'armed', n: 'unarmed', h: 'hammer', a: 'anvil' } as const;
export const STRENGTH_CODES = {
  s: 'strong',
  c: 'strong-near-throne',
  m: 'surrounded',
  w: 'weak',
  y: 'strong',
  n: 'weak',
} as const;
export const SHIELDWALL_CODES = { n: 'none', w: 'weak', s: 'strong' } as const;
export const PIECE_CODES = { attacker: 't', defender: 'T', king: 'K' } as const;

const SPECIAL_PIECES: Readonly<Record<string, Refusal>> = {
  c: 'commanders',
  n: 'knights',
  m: 'mercenaries',
  g: 'guards',
  k: 'attackingKings',
};
/** Keys for special pieces and fortresses. A board with those is refused, so the keys can be ignored. */
const IDLE_KEYS = /^([ncmg]j|[ad]for(h|p|s|re))$/;

/** The entries of a rule string. It tracks which were never read, so that unknown keys can be refused. */
class Entries {
  readonly #unread = new Map<string, string>();

  constructor(text: string) {
    for (const entry of text.trim().split(/\s+/)) {
      const [, key, value] = /^(\w+):(.*)$/.exec(entry) ?? [];
      if (key === undefined || value === undefined) {
        check.fail('rules', say('notAnEntry', { entry: quote(entry) }));
      }
      if (this.#unread.has(key)) check.fail(key, say('twice'));
      this.#unread.set(key, value);
    }
  }

  take(key: string): string | undefined {
    const value = this.#unread.get(key);
    this.#unread.delete(key);
    return value;
  }

  /** The first of `codes` is the default unless `fallback` names another. */
  code<T>(key: string, codes: Readonly<Record<string, T>>, fallback = Object.keys(codes)[0]): T {
    const value = this.take(key) ?? fallback;
    const found = Object.entries(codes).find(([code]) => code === value);
    if (found) return found[1];
    return check.expected(
      key,
      sayOfValues('aChoice', { choices: Object.keys(codes).join(', ') }),
      value,
    );
  }

  pieces(key: string, fallback: string): TaflPiece[] {
    const letters = this.take(key) ?? fallback;
    if (!/^[tcnkmg]*$/i.test(letters)) check.expected(key, say('pieceLetters'), letters);
    return TAFL_PIECES.filter((piece) => letters.includes(PIECE_CODES[piece]));
  }

  /** OpenTafl decides hostility by side, so what threatens the defenders threatens their king. */
  victims(key: string, fallback: string): TaflPiece[] {
    const pieces = this.pieces(key, fallback);
    return pieces.includes('defender') && !pieces.includes('king') ? [...pieces, 'king'] : pieces;
  }

  squares(key: string, fallback: string[]): string[] {
    const list = this.take(key) ?? 'default';
    return list === 'default' ? fallback : list.split(',').filter(Boolean);
  }

  refuse(key: string, harmless: string, reason: Refusal): void {
    if ((this.take(key) ?? harmless) !== harmless) check.fail(key, say(reason));
  }

  finish(): void {
    const unknown = [...this.#unread.keys()].find((key) => !IDLE_KEYS.test(key));
    if (unknown !== undefined) check.fail(unknown.slice(0, 20), say('noSuchRule'));
  }
}

export function isRuleString(text: string): boolean {
  return /(^|\s)(dim|starti?):/.test(text);
}

/** Reads a rule string by the specification, which is what it means in the oldest saved games. */
export function asFirstReleased<Spec extends GameSpec | undefined>(game: Spec): Spec | TaflRuleset {
  return typeof game === 'string' && isRuleString(game)
    ? parseRuleString(game, 'specification')
    : game;
}

export function parseRuleString(text: string, reading: Reading = 'code'): TaflRuleset {
  const entries = new Entries(text);
  const size = readSize(entries);
  const start = readStart(entries);
  const shieldwall = entries.code('sw', SHIELDWALL_CODES);
  refuseUnsupported(entries, size, shieldwall !== 'none');

  const cornerVictims = entries.victims('corh', 'tT');
  const ruleset: TaflRuleset = {
    name: entries.take('name')?.replaceAll('_', ' ') || DEFAULT_RULES.name,
    blocked: 'loses',
    repetition: entries.code(
      'tfr',
      reading === 'code' ? REPETITION_CODES : SPECIFIED_REPETITION_CODES,
    ),
    repetitionAt: DEFAULT_RULES.repetitionAt,
    family: 'tafl',
    size,
    start,
    first: entries.code('atkf', YES_NO) ? 'p1' : 'p2',
    escape: entries.code('esc', ESCAPE_CODES),
    kingStrength: entries.code('ks', STRENGTH_CODES),
    kingArms: entries.code('ka', ARMS_CODES),
    throne: {
      squares: entries.squares('cen', [centreSquare(size)]),
      stop: entries.pieces('cens', 'K'),
      cross: entries.pieces('cenp', 'tTK'),
      hostileWhenEmpty: entries.victims('cenhe', 'tT'),
      hostileWhenOccupied: entries.victims('cenh', 't'),
    },
    corners: {
      squares: entries.squares('cor', cornerSquares(size)),
      stop: entries.pieces('cors', 'K'),
      cross: entries.pieces('corp', 'K'),
      hostileWhenEmpty: cornerVictims,
      hostileWhenOccupied: cornerVictims,
    },
    camps: [],
    shieldwall,
    exitFort: entries.code('efe', YES_NO, 'n'),
    encirclement: entries.code('surf', YES_NO),
    linnaeanCapture: entries.code('linc', YES_NO, 'n'),
  };
  const throne = applyReentry(entries, 'cenre', ruleset, ruleset.throne);
  const corners = applyReentry(entries, 'corre', ruleset, ruleset.corners);
  entries.finish();
  if (reading === 'specification') return { ...ruleset, throne, corners };
  return { ...ruleset, throne: stopWhereCrossing(throne), corners: stopWhereCrossing(corners) };
}

function stopWhereCrossing(area: SpecialSquares): SpecialSquares {
  return { ...area, stop: area.stop.filter((piece) => area.cross.includes(piece)) };
}

function readSize(entries: Entries): number {
  const text = entries.take('dim') ?? check.fail('dim', say('noSize'));
  const size = /^\d+$/.test(text) ? Number(text) : check.expected('dim', say('aNumber'), text);
  if (size > 11) check.fail('dim', say('tooLarge', { size }));
  return check.integer('dim', size, 5, 11);
}

function readStart(entries: Entries): string {
  const upright = entries.take('start');
  const inverted = entries.take('starti')?.split('/').reverse().join('/');
  if (upright !== undefined && inverted !== undefined) check.fail('starti', say('twoStarts'));
  const start = upright ?? inverted ?? check.fail('start', say('noStart'));
  const special = SPECIAL_PIECES[/[cnmgCNMGk]/.exec(start)?.[0].toLowerCase() ?? ''];
  if (special) check.fail('start', say('specialPieces', { pieces: say(special) }));
  return start;
}

function refuseUnsupported(entries: Entries, size: number, hasShieldwalls: boolean): void {
  entries.refuse('ber', 'n', 'berserk');
  entries.refuse('kj', 'n', 'jumps');
  entries.refuse('afor', '', 'fortresses');
  entries.refuse('dfor', '', 'fortresses');
  if (!entries.code('swf', YES_NO) && hasShieldwalls) {
    check.fail('swf', say('flanking'));
  }
  // Longer lists go by piece type, attackers first: thrall, commander, knight, king and so on.
  const speeds = (entries.take('spd') ?? '-1').split(',').filter(Boolean).map(Number);
  const half = speeds.length / 2;
  const inPlay = speeds.length > 2 ? [speeds[0], speeds[half], speeds[half + 3]] : speeds;
  if (!inPlay.every((speed = NaN) => speed === -1 || speed >= size - 1)) {
    check.fail('spd', say('speeds'));
  }
}

/** A piece that may not re-enter may neither stop nor cross, unless it starts inside and can move within. */
function applyReentry(
  entries: Entries,
  key: string,
  ruleset: TaflRuleset,
  area: SpecialSquares,
): SpecialSquares {
  const allowed = entries.pieces(key, 'tTK');
  if (allowed.length === TAFL_PIECES.length) return area;
  const pieces = parseLayout(ruleset, ruleset.start, (reason) => check.fail('start', reason));
  const isBarred = (square: string): boolean => {
    const piece = pieces.get(square);
    return piece !== undefined && !allowed.includes(taflKind(piece));
  };
  if (area.squares.length > 1 && area.squares.some(isBarred)) {
    check.fail(key, say('reentry'));
  }
  const admits = (piece: TaflPiece): boolean => allowed.includes(piece);
  return { ...area, stop: area.stop.filter(admits), cross: area.cross.filter(admits) };
}
