// Which tables a game needs.
import type { MillRuleset } from '../../../games/ruleset.js';
import { rulesSignature } from '../../../games/signature.js';
import { shapeOf } from '../solver/shape.js';
import { folderOf } from './folder-name.js';
import type { TableSet } from './format.js';

export function tableSetOf(ruleset: MillRuleset): TableSet {
  const [signature, folder] = [rulesSignature(ruleset), folderOf(ruleset)];
  return { name: ruleset.name, signature, folder, shape: shapeOf(ruleset) };
}
