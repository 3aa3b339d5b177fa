import { checkOption } from '../../games/checks.js';
import { resolveGame } from '../../games/resolve.js';
import type { CollectionOptions } from '../../records/collection/types.js';
import type { RecordInput } from '../../records/input.js';
import type { Board } from '../extension.js';
import { archiveOf } from './archive.js';

export function openCollection(
  board: Board,
  file: RecordInput,
  options: CollectionOptions,
): Promise<void> {
  checkOption.fields('options', options, ['name', 'game']);
  if (typeof file !== 'string' && !(file instanceof Uint8Array || file instanceof ArrayBuffer))
    checkOption.expected('file', 'text or bytes', file);
  if (options.game !== undefined) resolveGame(options.game);
  return archiveOf(board).add(file, checkOption.text('name', options.name ?? ''), options.game);
}
