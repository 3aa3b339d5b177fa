// The sources of exact values that one engine has open, asked in the order of a game's profile.
import type { BoardloreError } from '../../games/errors.js';
import type { Game } from '../rules/game.js';
import type { ExactSource, ProbeOptions, SourceModule, SourceOptions } from './source.js';
import type { ValuedMove } from './values.js';

export class OpenSources {
  readonly #options: SourceOptions;
  readonly #opened = new Map<SourceModule, ExactSource>();
  #ending: BoardloreError | undefined;

  constructor(options: SourceOptions) {
    this.#options = options;
  }

  async open(module: SourceModule): Promise<ExactSource> {
    const { open } = await module();
    if (this.#ending) throw this.#ending;
    const source = this.#opened.get(module) ?? open(this.#options);
    this.#opened.set(module, source);
    return source;
  }

  /** `undefined` if the source has nothing for the game's rules. */
  async prepare(module: SourceModule, game: Game): Promise<ExactSource | undefined> {
    const source = await this.open(module);
    return (await source.prepare(game)) ? source : undefined;
  }

  /** The source, if it is worth a search's wait. */
  ready(module: SourceModule, game: Game): ExactSource | undefined {
    const source = this.#opened.get(module);
    return source?.isReady(game) ? source : undefined;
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
    for (const source of this.#opened.values()) source.close?.(reason);
  }
}
