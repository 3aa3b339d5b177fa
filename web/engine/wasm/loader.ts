// The only file that knows `@assemblyscript/loader`.
import { instantiate } from '@assemblyscript/loader';

/** The exports of `assembly/index.ts`, and those that Asyncify adds. WASM takes booleans as numbers. */
export type WasmExports = {
  attach(arena: number, isFirst: number): void;
  positionAddress(): number;
  historyAddress(): number;
  listAddress(): number;
  linesAddress(): number;
  configure(): number;
  clear(side: number, quietTurns: number): void;
  put(point: number, piece: number): void;
  setHand(side: number, count: number): void;
  settle(last: number): number;
  setHistoryLength(length: number): void;
  pieceAt(point: number): number;
  hand(side: number): number;
  listRows(point: number): number;
  listEscapes(): number;
  listLegalMoves(): number;
  outcome(): number;
  play(move: number): void;
  /** The points that a move leaves, reaches and clears, or `NO_POINT`. */
  stepFrom(move: number): number;
  stepTo(move: number): number;
  stepRemoved(move: number): number;
  evaluate(): number;
  solved(): number;
  perft(depth: number, playEveryTurn: number): number;
  sumNetworkScores(depth: number): number;
  playouts(games: number, maxTurns: number, seed: number): number;
  useTable(address: number, buckets: number, searchNumber: number): void;
  useEndgames(address: number): void;
  forgetHistory(): void;
  prepareSearch(nodeLimit: number, seed: number, noise: number, lapses: number): void;
  search(moveCount: number, maxDepth: number, lineCount: number): void;
  nodeCount(): number;
  asyncify_start_unwind(buffer: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(buffer: number): void;
  asyncify_stop_rewind(): void;
};

/** What a search asks of its host; see `assembly/search/control.ts`. */
export type SearchHost = {
  poll(): boolean;
  report(depth: number, lineCount: number): void;
};

export const PAGE_BYTES = 0x10000;

export async function instantiateWasm<Exports extends Record<string, unknown> = WasmExports>(
  binary: Uint8Array<ArrayBuffer>,
  memory: WebAssembly.Memory,
  control: Partial<SearchHost> = {},
): Promise<Exports> {
  const isShared = !(memory.buffer instanceof ArrayBuffer);
  const module = await WebAssembly.compile(isShared ? forSharedMemory(binary) : binary);
  return (await instantiate<Exports>(module, { env: { memory }, control })).exports;
}

/** Sets the `shared` flag of the module's memory import, the only change that threads need. */
function forSharedMemory(binary: Uint8Array): Uint8Array<ArrayBuffer> {
  const memoryImport = [...new TextEncoder().encode('\x03env\x06memory\x02\x01')];
  const start = binary.findIndex((_, at) =>
    memoryImport.every((byte, index) => binary[at + index] === byte),
  );
  const copy = binary.slice();
  copy[start + memoryImport.length - 1] = 0x03;
  return copy;
}
