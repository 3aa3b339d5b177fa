// A survey's worker. It is apart from the engine's, so that a page that only plays never loads it.
import { expose } from 'comlink';
import {
  type RawProgress,
  Searcher,
  type SearchSettings,
  type SearcherSetup,
} from '../search/searcher.js';
import { type EncodedPosition, WasmInstance } from '../wasm/instance.js';
import { pacing, port } from '../workers/port.js';
import type { Plan, Sample } from './sample.js';
import { SelfPlay } from './self-play.js';

let searcher: Searcher;
let selfPlay: SelfPlay;
let sliceEnd = 0;

async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await pacing.pause();
  sliceEnd = performance.now() + pacing.sliceMs;
}

const api = {
  async open(setup: SearcherSetup): Promise<void> {
    searcher = await Searcher.create(setup, pacing);
    selfPlay = new SelfPlay(await WasmInstance.create(setup.binary), searcher, breathe);
  },
  async play(plan: Plan, first: number, count: number): Promise<Sample[]> {
    const samples: Sample[] = [];
    while (samples.length < count) {
      samples.push(await selfPlay.sample(plan, first + samples.length));
      await breathe();
    }
    return samples;
  },
  prove(start: EncodedPosition, moves: number[], settings: SearchSettings): Promise<RawProgress> {
    searcher.prepare(start, settings);
    return searcher.search(start, moves, settings, () => undefined);
  },
};

export type SurveyApi = typeof api;

expose(api, port);
