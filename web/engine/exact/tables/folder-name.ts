import { games } from '../../../games/catalogue.js';
import type { Ruleset } from '../../../games/ruleset.js';
import { rulesSignature } from '../../../games/signature.js';
import { crc32 } from './checksum.js';

/** The folder of a game's tables, within the place where all are kept. */
export function folderOf(ruleset: Ruleset): string {
  const signature = rulesSignature(ruleset);
  const isSame = (other: Ruleset): boolean =>
    other.family === ruleset.family && rulesSignature(other) === signature;
  const id = games.find((game) => isSame(game.ruleset))?.id;
  return id ?? `rules-${crc32(new TextEncoder().encode(signature)).toString(16)}`;
}

export function manifestPath(folder: string): string {
  return `${folder}/tables.json`;
}
