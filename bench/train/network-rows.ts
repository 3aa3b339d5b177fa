// Takes a network apart into rows; `web/engine/rules/encode.ts` has the format.
import { readFileSync } from 'node:fs';
import { POLICY_WIDTH } from '../../assembly/abi.js';
import { attempt } from '../../web/command/attempt.js';
import { parseEvaluation } from '../../web/engine/evaluation/file.js';
import type { Evaluation } from '../../web/engine/rules/encode.js';
import type { Ruleset } from '../../web/games/ruleset.js';
import { boardSizeOf } from './inputs.js';

/** Whole-number weights by the row's number. */
export type Rows = ReadonlyMap<number, readonly number[]>;

export interface NetworkRows {
  readonly width: number;
  readonly rows: Rows;
  readonly policy: Rows;
}

/** Takes a network of any rules. */
export function readNetwork(path: string): Evaluation {
  return attempt('read', path, () => parseEvaluation(undefined, readFileSync(path)));
}

export function packRows(ruleset: Ruleset, { width, rows, policy }: NetworkRows): number[] {
  const pack = (table: Rows): number[] => [
    table.size,
    ...[...table].flatMap(([row, weights]) => {
      const step = Math.max(1, Math.ceil(Math.max(...weights.map(Math.abs)) / 127));
      const bytes = Int8Array.from(weights, (weight) => Math.round(weight / step));
      return [row | (step << 16), ...new Int32Array(bytes.buffer)];
    }),
  ];
  return width ? [width, boardSizeOf(ruleset), ...pack(rows), ...pack(policy)] : [];
}

export function unpackRows(network: ArrayLike<number>): NetworkRows {
  const words = Int32Array.from(network);
  const [width = 0] = words;
  let at = 2;
  const unpack = (length: number): Rows =>
    new Map(
      Array.from({ length: words[at++] ?? 0 }, () => {
        const head = words[at] ?? 0;
        const bytes = new Int8Array(words.buffer, 4 * (at + 1), length);
        at += 1 + length / 4;
        return [head & 0xffff, Array.from(bytes, (byte) => byte * (head >> 16))];
      }),
    );
  return { width, rows: unpack(width), policy: unpack(POLICY_WIDTH) };
}
