// A ruleset as the words that `assembly/core/rules.ts` and each kernel's `rules.ts` read, in order.
import { MAX_QUIET_TURNS } from '../../games/result.js';
import { REPETITION_RULES, type Ruleset } from '../../games/ruleset.js';
import { kernelOf } from './families/index.js';
import { type Word, counted } from './families/kernel.js';
import { type Evaluation, handWritten } from '../evaluation/network-file.js';

const NEVER = 0x7fff0000;

export function encodeRules(
  ruleset: Ruleset,
  drawRules: boolean,
  { weights, network }: Evaluation = handWritten(ruleset),
  tuning = kernelOf(ruleset).tuning(Boolean(network[0])),
): Int32Array {
  const kernel = kernelOf(ruleset);
  const words: Word[] = [
    kernel.code,
    REPETITION_RULES.indexOf(drawRules ? ruleset.repetition : 'ignored'),
    drawRules ? MAX_QUIET_TURNS : NEVER,
    ruleset.blocked === 'loses',
    ...counted(weights),
    ...kernel.encode(ruleset),
    ...tuning,
  ];
  const encoded = new Int32Array(words.length + network.length);
  encoded.set(words.map(Number));
  encoded.set(network, words.length);
  return encoded;
}
