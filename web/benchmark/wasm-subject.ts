// The engine's WASM module, called with nothing around it: no clock, and no pause.
import { BUCKET_BYTES } from '../../assembly/abi.js';
import { WasmInstance, arenaAddress, createMemory } from '../engine/wasm/instance.js';
import type { Subject } from './job.js';

export async function wasmSubject(
  binary: Uint8Array<ArrayBuffer>,
  largestTableBytes: number,
): Promise<Subject & { instance: WasmInstance }> {
  const host = { poll: () => false, report: () => undefined };
  const instance = await WasmInstance.create(binary, createMemory(1, largestTableBytes), 0, host);
  const { wasm, words, bytes } = instance;
  const table = arenaAddress(1);
  return {
    instance,
    configure: (rules) => void instance.configure(rules.words),
    setUp({ encoded }) {
      instance.position = encoded.position;
      instance.setHistory(encoded.history);
    },
    perft: (depth, playEveryTurn) => wasm.perft(depth, Number(playEveryTurn)),
    playouts: wasm.playouts,
    evaluations: wasm.sumNetworkScores,
    search(moves, depth, seed, tableBytes) {
      bytes.fill(0, table, table + tableBytes);
      wasm.forgetHistory();
      wasm.useTable(table, tableBytes / BUCKET_BYTES, 1);
      wasm.prepareSearch(Number.MAX_SAFE_INTEGER, seed, 0, 0);
      words.set(moves, wasm.listAddress() / 4);
      wasm.search(moves.length, depth, 1);
      return [wasm.nodeCount(), instance.lines(1)[0]?.score ?? 0];
    },
  };
}
