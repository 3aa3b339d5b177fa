// The worker that reads and indexes a collection.
import { expose, transfer } from 'comlink';
import { heartbeat, notify, port } from '../../engine/workers/port.js';
import type { GameSpec } from '../../games/ruleset.js';
import type { Message } from '../../locales/message.js';
import { RecordError } from '../errors.js';
import type { RecordInput } from '../input.js';
import { type Contents, type Entry, catalogueEntries, catalogueFile } from './catalogue.js';
import type { IndexProgress } from './types.js';

/** A fault of the whole file. An error would lose its fields on the way to the page. */
export interface Refusal {
  readonly refusal: Message | string;
  readonly candidates: readonly string[] | undefined;
}

const REPORT_MS = 100;
let reported = -Infinity;

function report(progress: IndexProgress): void {
  if (performance.now() - reported < REPORT_MS) return;
  reported = performance.now();
  notify(progress);
}

async function answer(work: Promise<Contents>): Promise<Contents | Refusal> {
  // Reading pauses every few hundred moves, which lets this through even within one long game.
  const pulse = setInterval(heartbeat, REPORT_MS);
  try {
    const contents = await work;
    const arrays = Object.values(contents.catalogue.table).filter(ArrayBuffer.isView);
    return transfer(
      contents,
      arrays.map(({ buffer }) => buffer as ArrayBuffer),
    );
  } catch (error) {
    if (error instanceof RecordError)
      return { refusal: error.explanation, candidates: error.candidates };
    throw error;
  } finally {
    clearInterval(pulse);
  }
}

const api = {
  readFile: (input: RecordInput, game: GameSpec | undefined) =>
    answer(catalogueFile(input, game, report)),
  readEntries: (entries: readonly Entry[]) => answer(catalogueEntries(entries, report)),
};

export type CollectionApi = typeof api;

expose(api, port);
