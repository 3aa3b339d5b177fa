// The ways in which the engine guesses who is ahead.
import networks from '#networks';
import patterns from '#patterns';
import { download, onDemand } from '../../support/download.js';
import { type Evaluation, encodeRules } from '../rules/encode.js';
import type { Game } from '../rules/game.js';
import { fromBase64 } from '../wasm/binary.js';
import { parseEvaluation } from './file.js';

export interface Evaluator {
  /** As a warning names it. */
  readonly name: string;
  /**
   * The words that set a kernel up to play `game` with this evaluator; `undefined` if the build has
   * no file for the game. A failure is `download-failed`, and the next call tries again.
   */
  load(game: Game): Promise<Int32Array | undefined>;
}

/** By game, the import of a file in Base64. */
export type EvaluatorFiles = Readonly<Record<string, () => Promise<{ default: string }>>>;

export const TERMS: Evaluator = {
  name: 'hand-written terms',
  load: async (game) => game.encoded.rules,
};

export const NETWORK = learned('network', networks);

const getUnfolder = onDemand('patterns', () => import('./patterns.js'));

export const PATTERNS = learned('patterns', patterns, async ({ ruleset }, evaluation) =>
  (await getUnfolder()).unfoldPatterns(ruleset, evaluation),
);

/** `unfold` is for a file that is stored more tightly than the kernel reads it. */
export function learned(
  name: string,
  files: EvaluatorFiles,
  unfold?: (game: Game, stored: Evaluation) => Promise<Evaluation>,
): Evaluator {
  const downloads = new Map(Object.entries(files).map(([id, load]) => [id, onDemand(id, load)]));
  const encoded = new Map<string, Int32Array>();
  return {
    name,
    async load(game) {
      const { info: { id = '' } = {}, ruleset, drawRules } = game;
      const key = `${id} ${drawRules}`;
      const file = await downloads.get(id)?.();
      if (file && !encoded.has(key)) {
        // A damaged file is a failed download too.
        const stored = await download(id, async () =>
          parseEvaluation(ruleset, fromBase64(file.default)),
        );
        encoded.set(key, encodeRules(ruleset, drawRules, (await unfold?.(game, stored)) ?? stored));
      }
      return encoded.get(key);
    },
  };
}
