// Tafl rulesets as OpenTafl rule strings, and the tags that the two formats name differently.
import { games } from '../games/catalogue.js';
import {
  ARMS_CODES,
  ESCAPE_CODES,
  PIECE_CODES,
  REPETITION_CODES,
  SHIELDWALL_CODES,
  STRENGTH_CODES,
  YES_NO,
} from '../games/otn.js';
import { resolveGame, rulesSignature } from '../games/resolve.js';
import { DEFAULT_RULES, type Ruleset, type TaflPiece, type TaflRuleset } from '../games/ruleset.js';

/** OpenTafl has no way to say that a blocked player passes, or that only the defenders lose by repeating. */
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
    corh: letters(corners.hostileWhenEmpty),
    cenh: letters(throne.hostileWhenOccupied),
    cenhe: letters(throne.hostileWhenEmpty),
    corp: letters(corners.cross),
    cenp: letters(throne.cross),
    cors: letters(corners.stop),
    cens: letters(throne.stop),
    sw: code(SHIELDWALL_CODES, ruleset.shieldwall),
    efe: code(YES_NO, ruleset.exitFort),
    linc: code(YES_NO, ruleset.linnaeanCapture),
    start: ruleset.start,
  };
  return Object.entries(entries)
    .map(([key, value]) => `${key}:${value}`)
    .join(' ');
}

/** The catalogue game that the string stands for, unless it goes by another name; else its own rules. */
export function gameOfRuleString(text: string): string | Ruleset {
  const { ruleset } = resolveGame(text);
  const signature = rulesSignature(ruleset);
  const known = games.find(
    ({ name, ruleset: other }) =>
      other.family === 'tafl' &&
      [name, DEFAULT_RULES.name].includes(ruleset.name) &&
      rulesSignature(resolveGame(formatRuleString(other)).ruleset) === signature,
  );
  return known?.id ?? ruleset;
}

export const OTG_RESULTS = new Map([
  ['1', 'p1'],
  ['-1', 'p2'],
  ['0', null],
] as const);
