// A network's file is 32-bit words: magic, the rules' fingerprint, a checksum of the rest, the count
// and weights of the hand-written terms that it corrects, and then `Evaluation.network`.
import { rulesSignature } from '../../games/signature.js';
import type { Ruleset } from '../../games/ruleset.js';
import { kernelOf } from '../rules/families/index.js';
import { WEIGHTS } from './weights.js';

export interface Evaluation {
  readonly weights: readonly number[];
  /**
   * What `assembly/core/network.ts` reads: the width, the size of a square board, the network's rows
   * and the policy's rows. Each set of rows starts with its count. A row is a word with its number
   * in the low half and a step in the high half, then its weights as signed bytes, counted in steps.
   * Just `[0]` for no network.
   */
  readonly network: ArrayLike<number>;
}

export const MAGIC = 0x324e4c42; // "BLN2"

export function handWritten(ruleset: Ruleset): Evaluation {
  return { weights: WEIGHTS[kernelOf(ruleset).weightSet(ruleset)], network: [0] };
}

/** FNV-1a. */
export function hash(values: Iterable<number>): number {
  let state = 0x811c9dc5;
  for (const value of values) state = Math.imul(state ^ value, 0x01000193);
  return state;
}

export function fingerprint(ruleset: Ruleset): number {
  return hash(new TextEncoder().encode(rulesSignature(ruleset)));
}

/** Without `ruleset`, a network of any rules is taken. */
export function parseNetwork(ruleset: Ruleset | undefined, bytes: Uint8Array): Evaluation {
  const words = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
  const [magic, rules, checksum, termCount = 0] = words;
  if (magic !== MAGIC) throw new Error('This is not a Boardlore network.');
  if (checksum !== hash(words.subarray(3))) throw new Error('The network is truncated or damaged.');
  if (
    ruleset &&
    (rules !== fingerprint(ruleset) || termCount !== handWritten(ruleset).weights.length)
  ) {
    throw new Error('The network was trained for other rules.');
  }
  return { weights: [...words.subarray(4, 4 + termCount)], network: words.subarray(4 + termCount) };
}
