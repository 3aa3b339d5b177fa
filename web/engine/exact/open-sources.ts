// The sources of exact values that one engine has open, asked in the order of a game's profile.
import type { BoardloreError } from '../../games/errors.js';
import { rulesSignature } from '../../games/signature.js';
import type { Game } from '../rules/game.js';
import type { ExactSource, ProbeOptions, SourceModule, SourceOptions } from './source.js';
import type { ValuedMove } from './values.js';

interface Opened {
  readonly source: ExactSource;
  /** The signatures of the rules that it is prepared for. */
  readonly prepared: Set<string>;
}

export class OpenSources {
  readonly #options: SourceOptions;
  readonly #opened = new Map<SourceModule, Opened>();
  #ending: BoardloreError | undefined;

  constructor(options: SourceOptions) {
    this.#options = options;
  }

  /** `undefined` if the source has nothing for the game's rules. */
  async prepare(module: SourceModule, game: Game): Promise<ExactSource | undefined> {
    const { open } = await module();
    if (this.#ending) throw this.#ending;
    const opened = this.#opened.get(module) ?? { source: open(this.#options), prepared: new Set() };
    this.#opened.set(module, opened);
    const signature = rulesSignature(game.ruleset);
    let isPrepared = false;
    try {
      isPrepared = await opened.source.prepare(game);
      return isPrepared ? opened.source : undefined;
    } finally {
      opened.prepared[isPrepared ? 'add' : 'delete'](signature);
    }
  }

  /** The source, if it can answer with no download and no solve. */
  ready(module: SourceModule, { ruleset }: Game): ExactSource | undefined {
    const opened = this.#opened.get(module);
    return opened?.prepared.has(rulesSignature(ruleset)) ? opened.source : undefined;
  }

  /** The answer of the first source that has one. A failure counts only if none does. */
  async probe(
    modules: readonly SourceModule[],
    game: Game,
    options: ProbeOptions,
  ): Promise<readonly ValuedMove[] | undefined> {
    const failures: unknown[] = [];
    for (const module of modules) {
      try {
        const moves = await (await this.prepare(module, game))?.probe?.(game, options);
        if (moves) return moves;
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length) throw failures[0];
    return undefined;
  }

  close(reason: BoardloreError): void {
    this.#ending = reason;
    for (const { source } of this.#opened.values()) source.close?.(reason);
  }
}
