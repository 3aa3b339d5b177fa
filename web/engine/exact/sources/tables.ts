// The tables of a large game: those solved on this device, or else those of the option `tables`.
import type { BoardloreError } from '../../../games/errors.js';
import { onDemand } from '../../../support/download.js';
import type { Game } from '../../rules/game.js';
import { LONGEST_WAIT_MS } from '../../search/waits.js';
import type { ExactSource, ProbeOptions, SourceOptions } from '../source.js';
import { DiskStore, hasDisk } from '../tables/disk-store.js';
import { folderOf, manifestPath } from '../tables/folder-name.js';
import { type Location, locationOf } from '../tables/location.js';
import type { ReaderThread } from '../tables/reader-thread.js';
import { isAbout, tablesError } from '../tables/store.js';
import type { ValuedMove } from '../values.js';

const loadReader = onDemand('tables', () => import('../tables/reader-thread.js'));

export function open(options: SourceOptions): ExactSource {
  return new StoredTables(options);
}

class StoredTables implements ExactSource {
  readonly isComplete = true;
  readonly #options: SourceOptions;
  readonly #given: Location[];
  /** The games that were on the disk when last looked for. */
  readonly #onDisk = new Set<string>();
  #reader: ReaderThread | undefined;
  #ending: BoardloreError | undefined;
  /** From when the host takes too long until it has answered a probe. */
  #isStalled = false;
  #openProbes = 0;

  constructor(options: SourceOptions) {
    this.#options = options;
    this.#given = options.tables ? [locationOf(options.tables)] : [];
  }

  isReady({ ruleset }: Game): boolean {
    return this.#given.length > 0 || this.#onDisk.has(folderOf(ruleset));
  }

  async prepare(game: Game): Promise<boolean> {
    return (await this.#locationsOf(game)).length > 0;
  }

  async probe(game: Game, options: ProbeOptions): Promise<readonly ValuedMove[] | undefined> {
    let failure: unknown;
    for (const location of await this.#locationsOf(game)) {
      try {
        return await this.#probeAt(location, game, options);
      } catch (error) {
        failure ??= error;
      }
    }
    if (failure) throw failure;
    return undefined;
  }

  async prefetch(game: Game): Promise<void> {
    const [location] = await this.#locationsOf(game);
    if (location && !this.#isStalled) (await this.#startReader()).prefetch(location, game);
  }

  close(reason: BoardloreError): void {
    this.#ending = reason;
    this.#reader?.end(reason);
  }

  /** It looks at the disk each time, since any tab can solve a game or delete its tables. */
  async #locationsOf({ ruleset }: Game): Promise<Location[]> {
    const folder = folderOf(ruleset);
    const manifest =
      hasDisk() && (await new DiskStore().read(manifestPath(folder)).catch(() => undefined));
    this.#onDisk[manifest ? 'add' : 'delete'](folder);
    return [...(manifest ? [{ store: 'disk' as const }] : []), ...this.#given];
  }

  async #probeAt(
    location: Location,
    game: Game,
    options: ProbeOptions,
  ): Promise<readonly ValuedMove[] | undefined> {
    if (location.store !== 'http')
      return (await this.#startReader()).probe(location, game, options);
    if (!this.#isStalled) return this.#probeHost(location, game, options);
    // A stalled host holds up one call, and not every call. It is tried again in the background.
    if (!this.#openProbes) this.#probeHost(location, game, options).catch(() => undefined);
    throw tablesError('tooSlow', { place: location.place });
  }

  async #probeHost(
    location: Location & { readonly place: string },
    game: Game,
    options: ProbeOptions,
  ): Promise<readonly ValuedMove[] | undefined> {
    const reader = await this.#startReader();
    const timer = setTimeout(() => {
      this.#isStalled = true;
      this.#options.warn(game, tablesError('tooSlow', { place: location.place }));
    }, LONGEST_WAIT_MS);
    this.#openProbes++;
    try {
      const values = await reader.probe(location, game, options);
      this.#isStalled = false;
      return values;
    } catch (error) {
      this.#isStalled &&= isAbout(error, 'tooSlow');
      throw error;
    } finally {
      clearTimeout(timer);
      this.#openProbes--;
    }
  }

  async #startReader(): Promise<ReaderThread> {
    const { ReaderThread } = await loadReader();
    if (this.#ending) throw this.#ending;
    if (!this.#reader?.isAlive) this.#reader = new ReaderThread(this.#options.createWorker);
    return this.#reader;
  }
}
