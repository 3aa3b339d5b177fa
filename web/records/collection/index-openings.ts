import { checkSignal } from '../../engine/search/options.js';
import { checkOption } from '../../games/checks.js';
import { resolveGame } from '../../games/resolve.js';
import { say } from '../../locales/en/errors.js';
import { onDemand } from '../../support/download.js';
import type { RecordError } from '../errors.js';
import type { RecordInput } from '../input.js';
import type { GameRecord } from '../record.js';
import type { IndexOptions, OpeningIndex } from './types.js';

const getCollection = onDemand('collection', () => import('./collection.js'));

/** Indexes records, or the games of a whole file, in a worker. It passes over what could not be read, and rejects a record with an illegal move. */
export async function indexOpenings(
  records:
    Iterable<GameRecord | RecordError> | AsyncIterable<GameRecord | RecordError> | RecordInput,
  options: IndexOptions = {},
): Promise<OpeningIndex> {
  checkOption.fields('options', options, ['game', 'signal', 'onProgress', 'createWorker']);
  checkSignal(options.signal);
  if (options.game !== undefined) resolveGame(options.game);
  for (const name of ['onProgress', 'createWorker'] as const)
    if (options[name] !== undefined && typeof options[name] !== 'function')
      checkOption.expected(name, say('aFunction'), options[name]);
  const isFile =
    typeof records === 'string' || records instanceof Uint8Array || records instanceof ArrayBuffer;
  if (!isFile && !(Symbol.iterator in Object(records) || Symbol.asyncIterator in Object(records)))
    checkOption.expected('records', 'a list of records, or a file', records);
  const { Collection } = await getCollection();
  const collection = await (isFile
    ? Collection.ofFile(records, options)
    : Collection.ofRecords(records, options));
  return collection.select().openings;
}
