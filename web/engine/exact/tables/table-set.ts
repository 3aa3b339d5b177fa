// Which tables a game needs.
import { games } from '../../../games/catalogue.js';
import type { MillRuleset } from '../../../games/ruleset.js';
import { rulesSignature } from '../../../games/signature.js';
import { shapeOf } from '../solver/shape.js';
import { crc32 } from './checksum.js';
import type { TableSet } from './format.js';

export function tableSetOf(ruleset: MillRuleset): TableSet {
  const signature = rulesSignature(ruleset);
  const id = games.find((game) => rulesSignature(game.ruleset) === signature)?.id;
  const folder = id ?? `rules-${crc32(new TextEncoder().encode(signature)).toString(16)}`;
  return { name: ruleset.name, signature, folder, shape: shapeOf(ruleset) };
}
