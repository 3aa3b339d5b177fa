// Tafl rulesets as OpenTafl rule strings.
import { games } from '../games/catalogue.js';
import {
  ARMS_CODES,
  ESCAPE_CODES,
  PIECE_CODES,
  REPETITION_CODES,
  SHIELDWALL_CODES,
  STRENGTH_CODES,
  YES_NO,
  parseRuleString,
} from '../games/otn.js';
import { resolveGame } from '../games/resolve.js';
import { rulesSignature } from '../games/signature.js';
import {
  DEFAULT_RULES,
  type Player,
  type Ruleset,
  type SpecialSquares,
  type TaflPiece,
  type TaflRuleset,
} from '../games/ruleset.js';

export const OTG_RESULTS = new Map<string, Player | null>([
  ['1', 'p1'],
  ['-1', 'p2'],
  ['0', null],
]);

/** The format has only this family. */
export function isTafl(ruleset: Ruleset): ruleset is TaflRuleset {
  return ruleset.family === 'tafl';
}

/** The keys are in the order in which OpenTafl writes them, unlike those of our first release. */
export function formatRuleString(ruleset: TaflRuleset): string {
  const code = <T>(codes: Readonly<Record<string, T>>, value: unknown): string =>
    Object.keys(codes).find((key) => codes[key] === value) ?? Object.keys(codes)[0] ?? '';
  const letters = (pieces: readonly TaflPiece[]): string =>
    pieces.map((piece) => PIECE_CODES[piece]).join('');
  const squares = (names: readonly string[]): string => names.map((name) => `${name},`).join('');
  const { throne, corners } = ruleset;
  const entries = {
    dim: ruleset.size,
    name: ruleset.name.replace(/[\s\p{C}[\]\\:]+/gu, '_'),
    esc: code(ESCAPE_CODES, ruleset.escape),
    surf: code(YES_NO, ruleset.encirclement),
    atkf: code(YES_NO, ruleset.first === 'p1'),
    tfr: code(REPETITION_CODES, ruleset.repetition),
    ka: code(ARMS_CODES, ruleset.kingArms),
    ks: code(STRENGTH_CODES, ruleset.kingStrength),
    cor: squares(corners.squares),
    cen: squares(throne.squares),
    corp: letters(corners.cross),
    cenp: letters(throne.cross),
    cors: letters(corners.stop),
    cens: letters(throne.stop),
    corh: letters(corners.hostileWhenEmpty),
    cenh: letters(throne.hostileWhenOccupied),
    cenhe: letters(throne.hostileWhenEmpty),
    sw: code(SHIELDWALL_CODES, ruleset.shieldwall),
    efe: code(YES_NO, ruleset.exitFort),
    linc: code(YES_NO, ruleset.linnaeanCapture),
    start: ruleset.start,
  };
  return Object.entries(entries)
    .map(([key, value]) => `${key}:${value}`)
    .join(' ');
}

/**
 * The fields that would be lost in a rule string. A catalogue game is recognised by its name and so
 * loses none, unless it has camps, which OpenTafl cannot play.
 */
export function rulesLostInOtg(ruleset: TaflRuleset): string[] {
  if (resolveGame(ruleset).info && !ruleset.camps.length) return [];
  const kept = parseRuleString(formatRuleString(ruleset));
  const lost: string[] = (['blocked', 'repetition', 'repetitionAt', 'camps'] as const).filter(
    (key) => String(kept[key]) !== String(ruleset[key]),
  );
  for (const area of ['throne', 'corners'] as const) {
    const keys = Object.keys(ruleset[area]) as (keyof SpecialSquares)[];
    for (const key of ruleset[area].squares.length ? keys : [])
      if (String(kept[area][key]) !== String(ruleset[area][key])) lost.push(`${area}.${key}`);
  }
  return lost;
}

export function canWriteOtg(ruleset: Ruleset): boolean {
  return isTafl(ruleset) && !rulesLostInOtg(ruleset).length;
}

/**
 * The catalogue game that a ruleset stands for, unless it goes by another name. From a set position
 * `first` says only whose turn it is.
 */
export function catalogueGameOf(ruleset: TaflRuleset, hasPosition: boolean): string | undefined {
  const signature = rulesSignature(ruleset);
  return games.find(({ name, ruleset: other }) => {
    if (!isTafl(other) || ![name, DEFAULT_RULES.name].includes(ruleset.name)) return false;
    const written = formatRuleString(hasPosition ? { ...other, first: ruleset.first } : other);
    return rulesSignature(resolveGame(written).ruleset) === signature;
  })?.id;
}
