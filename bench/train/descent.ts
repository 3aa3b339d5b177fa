// One thread's part in gradient descent. All threads take each step together, so the same seed and
// number of threads give the same network.
import { type TrainerSetup, openTrainer } from './trainer.js';

export const BATCH = 1024;
const WARM_UP_STEPS = 50;

type Range = readonly [first: number, end: number];

export interface Adam {
  readonly rate: number;
  readonly decay: number;
  /** Keeps the slight gradient of a rare input from taking a whole step. */
  readonly epsilon: number;
}

export interface Descent {
  readonly setup: TrainerSetup;
  readonly thread: number;
  readonly samples: Range;
  /** The part of `allSteps` to take now. */
  readonly steps: Range;
  readonly allSteps: number;
  readonly adam: Adam;
  readonly seed: number;
  /** One shared word, which counts the threads' arrivals at barriers. */
  readonly arrivals: Int32Array;
}

export async function descend(descent: Descent): Promise<void> {
  const { setup, thread, samples, steps, allSteps, adam, seed, arrivals } = descent;
  const { threads } = setup;
  const { wasm } = await openTrainer(setup, thread);
  let barriers = 0;
  const barrier = (): void => {
    const all = ++barriers * threads;
    if (Atomics.add(arrivals, 0, 1) + 1 === all) Atomics.notify(arrivals, 0);
    for (let seen; (seen = Atomics.load(arrivals, 0)) < all;) Atomics.wait(arrivals, 0, seen);
  };
  for (let step = steps[0] + 1; step <= steps[1]; step++) {
    const batchSeed = Math.imul(seed, 0x9e3779b1) + step * threads + thread;
    wasm.learn(Math.ceil(BATCH / threads), ...samples, batchSeed);
    barrier();
    const rate = adam.rate * Math.min(step / WARM_UP_STEPS, 1 - step / (allSteps + 1));
    // Adam's bias correction.
    wasm.step(
      (rate * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step),
      rate * adam.decay,
      adam.epsilon,
    );
    barrier();
  }
}
