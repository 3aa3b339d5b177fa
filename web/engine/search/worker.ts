// The worker's entry point, in browsers and in Node. It is bundled into a string; see `workers/thread.ts`.
import { expose } from 'comlink';
import type { EncodedPosition } from '../wasm/instance.js';
import {
  type SearchPosition,
  type SearchSettings,
  type RawProgress,
  Searcher,
  type SearcherSetup,
} from './searcher.js';
import { notify, pacing, port } from '../workers/port.js';

/** A position whose rules are left out has those that were last given to `keep`. */
export type SentPosition = Omit<SearchPosition, 'rules'> & {
  readonly rules: Int32Array | undefined;
};

let searcher: Searcher;
let kept: Int32Array;

const whole = (sent: SentPosition): SearchPosition => ({ ...sent, rules: sent.rules ?? kept });

const api = {
  async open(setup: SearcherSetup): Promise<void> {
    searcher = await Searcher.create(setup, pacing);
  },
  keep: (rules: Int32Array) => void (kept = rules),
  prepare: (sent: SentPosition, settings: SearchSettings) =>
    searcher.prepare(whole(sent), settings),
  /** With one thread, preparing in the same message saves a round trip. */
  search(
    sent: SentPosition,
    moves: readonly number[],
    settings: SearchSettings,
    isPrepared: boolean,
    reports: boolean,
  ): Promise<RawProgress> {
    const encoded = whole(sent);
    if (!isPrepared) searcher.prepare(encoded, settings);
    return searcher.search(encoded, moves, settings, (progress) => reports && notify(progress));
  },
  legalMoves: (encoded: EncodedPosition) => searcher.legalMoves(encoded),
  perft: (...args: Parameters<Searcher['perft']>) => searcher.perft(...args),
  playouts: (...args: Parameters<Searcher['playouts']>) => searcher.playouts(...args),
  stop: () => searcher.stop(),
};

export type WorkerApi = typeof api;

expose(api, port);
