// Short searches on this thread, in positions that have no game around them.
import { wasmBinary } from '../../web/engine/wasm/binary.js';
import { NETWORK, PATTERNS } from '../../web/engine/evaluation/evaluators.js';
import type { Game } from '../../web/engine/rules/game.js';
import { searchSettings } from '../../web/engine/search/plan.js';
import { profileOf } from '../../web/engine/search/profiles.js';
import { type SearchSettings, Searcher } from '../../web/engine/search/searcher.js';
import type { Oracle } from '../../web/engine/exact/oracle.js';
import type { MillPosition } from '../../web/engine/exact/position.js';

/** Gives the best of `moves`, of which there must be one at least. */
export type QuickSearch = (
  position: MillPosition,
  moves: readonly number[],
  limits: Partial<SearchSettings>,
) => Promise<{ move: number; score: number }>;

export async function openQuickSearch(game: Game, oracle: Oracle): Promise<QuickSearch> {
  const searcher = await Searcher.create(
    { binary: wasmBinary(), tableBytes: 2 ** 20, threads: 1, thread: 0 },
    { sliceMs: Infinity, pause: () => Promise.resolve() },
  );
  const rules = (await PATTERNS.load(game)) ?? (await NETWORK.load(game)) ?? game.encoded.rules;
  const history = new BigUint64Array();
  const defaults = searchSettings({ nodes: 1, seed: 0 }, profileOf(game));
  return async (position, moves, limits) => {
    const encoded = { rules, history, position: oracle.bytesOf(position) };
    const settings = { ...defaults, ...limits };
    searcher.prepare(encoded, settings);
    const [best] = (await searcher.search(encoded, moves, settings, () => undefined)).lines;
    return { move: best?.moves[0] ?? 0, score: best?.score ?? 0 };
  };
}
