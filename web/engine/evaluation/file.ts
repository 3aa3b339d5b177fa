// The file of a learned evaluation is 32-bit words: magic, the rules' fingerprint, a checksum of the
// rest, its kind, the count and weights of the hand-written terms, and then the network or patterns.
import { EvaluatorKind } from '../../../assembly/abi.js';
import type { Ruleset } from '../../games/ruleset.js';
import { rulesSignature } from '../../games/signature.js';
import type { Evaluation } from '../rules/encode.js';

const MAGIC = 0x31454c42; // "BLE1"
const HEADER_WORDS = 5;

/** FNV-1a. */
function hash(values: Iterable<number>): number {
  let state = 0x811c9dc5;
  for (const value of values) state = Math.imul(state ^ value, 0x01000193);
  return state;
}

function fingerprint(ruleset: Ruleset): number {
  return hash(new TextEncoder().encode(rulesSignature(ruleset)));
}

export function formatEvaluation(ruleset: Ruleset, evaluation: Evaluation): Uint8Array {
  const { kind, weights, network } = evaluation;
  const body = [kind, weights.length, ...weights, ...Array.from(network)];
  return new Uint8Array(Int32Array.from([MAGIC, fingerprint(ruleset), hash(body), ...body]).buffer);
}

/** Without `ruleset`, a file for any rules is taken. */
export function parseEvaluation(ruleset: Ruleset | undefined, bytes: Uint8Array): Evaluation {
  const words = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
  const [magic, rules, checksum, kind = EvaluatorKind.Terms, termCount = 0] = words;
  if (magic !== MAGIC) throw new Error('This is not a Boardlore network.');
  if (checksum !== hash(words.subarray(3))) throw new Error('The network is truncated or damaged.');
  if (ruleset && rules !== fingerprint(ruleset))
    throw new Error('The network was trained for other rules.');
  const termsEnd = HEADER_WORDS + termCount;
  const weights = [...words.subarray(HEADER_WORDS, termsEnd)];
  return { kind, weights, network: words.subarray(termsEnd) };
}
