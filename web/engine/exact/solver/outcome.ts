// A rejected call would end its worker, and lose its message's translation. So an expected failure,
// such as a missing file, is returned as data.
import { BoardloreError } from '../../../games/errors.js';
import type { Message } from '../../../locales/message.js';

export interface Outcome<T> {
  readonly value?: T;
  readonly failure?: Message | string;
}

export async function outcomeOf<T>(work: Promise<T>): Promise<Outcome<T>> {
  try {
    return { value: await work };
  } catch (error) {
    if (error instanceof BoardloreError) return { failure: error.explanation };
    throw error;
  }
}

export function valueOf<T>({ value, failure }: Outcome<T>): T | undefined {
  if (failure) throw new BoardloreError('tables-failed', failure);
  return value;
}
