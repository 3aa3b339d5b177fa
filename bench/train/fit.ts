// Fits an evaluation to lessons.
import { Area, MAX_IMAGES } from '../../assembly/train/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import type { Evaluation } from '../../web/engine/evaluation/network-file.js';
import { seededRandom } from '../random.js';
import { boardSizeOf, inputImages } from './inputs.js';
import type { Lessons } from './lessons.js';
import { Parameters } from './parameters.js';
import { inParallel } from './threads.js';
import { openTrainer, trainerBinary, trainerMemory } from './trainer.js';

const HELD_OUT_SHARE = 0.02;

export interface FitOptions {
  /** 0 to fit the hand-written terms alone. */
  readonly width: number;
  readonly steps: number;
  readonly seed: number;
  readonly threads: number;
}

export interface Fit {
  readonly evaluation: Evaluation;
  /** Mean squared errors of the expected score on the last samples, which are held out. */
  readonly lossBefore: number;
  readonly lossAfter: number;
  /** The mean chance that the policy gives the best move there; 0 without a policy. */
  readonly bestMoveChance: number;
}

export async function fit(
  game: Game,
  start: Evaluation,
  lessons: Lessons,
  { width, steps, seed, threads }: FitOptions,
): Promise<Fit> {
  const images = inputImages(game).slice(0, MAX_IMAGES);
  const setup = {
    binary: trainerBinary(),
    memory: trainerMemory(threads, lessons.atMost),
    threads,
    width,
    terms: start.weights.length,
    symmetries: images.length,
  };
  const trainer = await openTrainer(setup, 0);
  const { instance, wasm } = trainer;
  instance.configure(game.encoded.rules);
  wasm.useBoardSize(boardSizeOf(game.ruleset));
  new Uint16Array(setup.memory.buffer, wasm.areaAddress(Area.Images)).set(images.flat());
  const count = lessons.give(trainer);
  const samples = Math.floor(count * (1 - HELD_OUT_SHARE));
  const parameters = new Parameters(trainer, setup, count, start, seededRandom(seed));

  const lossBefore = wasm.measure(samples, count);
  const arrivals = new Int32Array(new SharedArrayBuffer(4));
  await inParallel(
    'descend',
    Array.from({ length: threads }, (_, thread) => ({
      setup,
      thread,
      samples,
      steps,
      seed,
      arrivals,
    })),
  );
  return {
    evaluation: parameters.toEvaluation(game.ruleset),
    lossBefore,
    lossAfter: wasm.measure(samples, count),
    bestMoveChance: wasm.bestMoveChances() / (count - samples),
  };
}
