// The search on this thread, with no worker around it.
import { setImmediate } from 'node:timers/promises';
import type { Subject } from '../../web/benchmark/workloads.js';
import { DEFAULT_TABLE_MB } from '../../web/engine/engine.js';
import { NETWORK } from '../../web/engine/evaluation/evaluators.js';
import { distinctMoves } from '../../web/engine/search/root-moves.js';
import { searchSettings } from '../../web/engine/search/plan.js';
import { profileOf } from '../../web/engine/search/profiles.js';
import { Searcher } from '../../web/engine/search/searcher.js';

/** It is never interrupted. */
export async function localEngine(
  binary: Uint8Array<ArrayBuffer>,
  evaluation: 'shipped' | 'hand-written',
): Promise<Pick<Subject, 'search'>> {
  const searcher = await Searcher.create(
    { binary, tableBytes: DEFAULT_TABLE_MB * 2 ** 20, threads: 1, thread: 0 },
    { sliceMs: Infinity, pause: setImmediate },
  );
  return {
    async search(game, limits) {
      const settings = searchSettings(limits, profileOf(game));
      const rules = evaluation === 'shipped' ? await NETWORK.load(game) : undefined;
      const encoded = { ...game.encoded, rules: rules ?? game.encoded.rules };
      searcher.prepare(encoded, settings);
      return searcher.search(
        encoded,
        distinctMoves(game, settings.seed),
        settings,
        () => undefined,
      );
    },
  };
}
