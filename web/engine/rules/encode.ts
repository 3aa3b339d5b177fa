// A ruleset as the words that `assembly/core/rules.ts` and each kernel's `rules.ts` read, in order.
import { EvaluatorKind } from '../../../assembly/abi.js';
import { MAX_QUIET_TURNS } from '../../games/result.js';
import { REPETITION_RULES, type Ruleset, countsSecondOccurrence } from '../../games/ruleset.js';
import { kernelOf } from './families/index.js';
import { type Word, counted } from './families/kernel.js';
import { WEIGHTS } from './families/weights.js';

/** How a kernel judges positions: its hand-written terms, and what is learned on top of them. */
export interface Evaluation {
  readonly kind: EvaluatorKind;
  readonly weights: readonly number[];
  /**
   * Empty for the terms alone. Patterns are a size in bytes and what `assembly/mill/pattern-abi.ts`
   * lays out. A network is its width, the size of a square board, its rows and the policy's rows.
   * Each set of rows starts with its count. A row is a word with its number in the low half and a
   * step in the high half, then its weights as signed bytes, counted in steps.
   */
  readonly network: ArrayLike<number>;
}

const NEVER = 0x7fff0000;

export function handWritten(ruleset: Ruleset): Evaluation {
  const weights = WEIGHTS[kernelOf(ruleset).weightSet(ruleset)];
  return { kind: EvaluatorKind.Terms, weights, network: [] };
}

export function encodeRules(
  ruleset: Ruleset,
  drawRules: boolean,
  { kind, weights, network }: Evaluation = handWritten(ruleset),
  tuning = kernelOf(ruleset).tuning(kind === EvaluatorKind.Network),
): Int32Array {
  const kernel = kernelOf(ruleset);
  const words: Word[] = [
    kernel.code,
    REPETITION_RULES.indexOf(drawRules ? ruleset.repetition : 'ignored'),
    drawRules && countsSecondOccurrence(ruleset),
    drawRules ? MAX_QUIET_TURNS : NEVER,
    ruleset.blocked === 'loses',
    ...counted(weights),
    ...kernel.encode(ruleset),
    ...tuning,
    kind,
  ];
  const encoded = new Int32Array(words.length + network.length);
  encoded.set(words.map(Number));
  encoded.set(network, words.length);
  return encoded;
}
