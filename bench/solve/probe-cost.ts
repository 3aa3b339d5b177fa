// What the values of a position's moves cost over a network, counted at the store.
import type { Game } from '../../web/boardlore-engine.js';
import { Oracle } from '../../web/engine/exact/oracle.js';
import { positionOf } from '../../web/engine/exact/position.js';
import { solverBinary } from '../../web/engine/exact/solver/solver-thread.js';
import { FolderStore } from '../../web/engine/exact/tables/folder-store.js';
import type { Store } from '../../web/engine/exact/tables/store.js';
import { tableSetOf } from '../../web/engine/exact/tables/table-set.js';
import { Tables } from '../../web/engine/exact/tables/tables.js';
import { wasmBinary } from '../../web/engine/wasm/binary.js';
import { WasmInstance } from '../../web/engine/wasm/instance.js';
import type { MillRuleset } from '../../web/games/ruleset.js';

export interface Cost {
  bytes: number;
  requests: number;
  roundTrips: number;
}

/** Each position is looked up with nothing cached, as if it were a visitor's first. */
export async function coldCost(game: Game, cache: string): Promise<Cost> {
  const folder = new FolderStore(cache);
  const cost = { bytes: 0, requests: 0, roundTrips: 0 };
  let trip: Promise<void> | undefined;
  const store: Store = {
    placeOf: (path) => folder.placeOf(path),
    async read(path, range) {
      // Reads that are started in the same turn of the event loop count as one round trip.
      await (trip ??= new Promise(setImmediate).then(() => {
        trip = undefined;
        cost.roundTrips++;
      }));
      const bytes = folder.readNow(path, range);
      cost.requests++;
      cost.bytes += bytes?.length ?? 0;
      return bytes;
    },
  };
  const tables = await Tables.open(tableSetOf(game.ruleset as MillRuleset), store, solverBinary());
  const kernel = await WasmInstance.create(wasmBinary());
  kernel.configure(game.encoded.rules);
  await tables.settle(() => new Oracle(tables, kernel).valuesOfMoves(positionOf(game)));
  return cost;
}
