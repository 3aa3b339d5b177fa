// The stored collections as part of a backup.
import { isFields } from '../../games/checks.js';
import type { Message } from '../../locales/message.js';
import type { Entry } from '../../records/collection/catalogue.js';
import { check, fieldsOf } from '../store/format.js';
import {
  type Heading,
  listCollections,
  putCollection,
  readCollection,
} from './collection-store.js';

interface WholeCollection {
  readonly heading: Heading;
  readonly entries: readonly Entry[];
}

/** A browser that forbids the database has no collections. Firefox's private windows give the second name. */
function noneIfForbidden(error: Error): Heading[] {
  if (['SecurityError', 'InvalidStateError'].includes(error.name)) return [];
  throw error;
}

export async function backUpCollections(): Promise<WholeCollection[]> {
  const all = [];
  for (const heading of await listCollections().catch(noneIfForbidden)) {
    const { entries } = await readCollection(heading.id);
    if (entries) all.push({ heading, entries });
  }
  return all;
}

/** Resolves to the number of those that were new. */
export async function restoreCollections(all: readonly WholeCollection[]): Promise<number> {
  const known = new Set(all.length ? (await listCollections()).map(({ id }) => id) : []);
  const missing = all.filter(({ heading }) => !known.has(heading.id));
  for (const { heading, entries } of missing) await putCollection(heading, { entries });
  return missing.length;
}

/** `undefined` if it is damaged, which must not cost the rest of the backup. */
export function readWholeCollection(value: unknown): WholeCollection | undefined {
  try {
    return checkCollection('collections', value);
  } catch {
    return undefined;
  }
}

function checkCollection(field: string, value: unknown): WholeCollection {
  const fields = fieldsOf(field, value);
  const { id, name, addedAt } = fieldsOf(field, fields['heading']);
  const entries = check.list(field, fields['entries'], checkEntry);
  const heading = {
    id: check.text(field, id),
    name: check.text(field, name),
    count: entries.length,
    addedAt: check.integer(field, addedAt, 0, 2 ** 53),
  };
  return { heading, entries };
}

function checkEntry(field: string, value: unknown): Entry {
  const { text, problem, notes } = fieldsOf(field, value);
  return {
    text: check.text(field, text),
    ...(problem !== undefined && { problem: checkWords(field, problem) }),
    ...(notes !== undefined && { notes: check.list(field, notes, checkWords) }),
  };
}

function checkWords(field: string, words: unknown): Message | string {
  const isMessage =
    isFields(words) && words['id'] && words['english'] && isFields(words['parameters']);
  return isMessage ? (words as unknown as Message) : check.text(field, words);
}
