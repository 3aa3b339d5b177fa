// Fits a model to samples: the hand-written terms, a network with its policy, or patterns.
import { Area } from '../../assembly/train/abi.js';
import { UsageError } from '../../web/command/cli.js';
import type { Evaluation } from '../../web/engine/rules/encode.js';
import { seededRandom } from '../random.js';
import { BATCH } from './descent.js';
import type { Model } from './model.js';
import type { Episode } from './samples.js';
import { inParallel } from './threads.js';
import { openTrainer, trainerBinary, trainerMemory } from './trainer.js';

/** One episode in so many is held out. */
const HELD_OUT_EVERY = 50;

export interface FitOptions {
  readonly steps: number;
  readonly seed: number;
  readonly threads: number;
  /** About how many samples are in memory at once. More are split into shards, which are loaded in turn. */
  readonly shardSize?: number;
}

export interface Fit {
  readonly evaluation: Evaluation;
  /** Mean squared errors of the expected score on the samples that are held out. */
  readonly lossBefore: number;
  readonly lossAfter: number;
  /** The mean chance that the policy gives the best move there; 0 without a policy. */
  readonly bestMoveChance: number;
}

const sizeOf = (episodes: readonly Episode[]): number =>
  episodes.reduce((sum, { length }) => sum + length, 0);

export async function fit(
  model: Model,
  episodes: readonly Episode[],
  { steps, seed, threads, shardSize = 2_000_000 }: FitOptions,
): Promise<Fit> {
  const { shape, adam } = model;
  const every = Math.max(HELD_OUT_EVERY, Math.ceil(sizeOf(episodes) / shardSize));
  const heldOut = episodes.filter((_, index) => index % every === 0);
  const training = episodes.filter((_, index) => index % every !== 0);
  const shards = Array.from({ length: Math.ceil(sizeOf(training) / shardSize) }).map(
    (_, shard, { length }) => training.filter((__, index) => index % length === shard),
  );
  const room = sizeOf(heldOut) + Math.max(0, ...shards.map(sizeOf));
  const memory = trainerMemory(shape, threads, room);
  const setup = { binary: await trainerBinary(), memory, threads, shape };
  const trainer = await openTrainer(setup, 0);
  const { instance, wasm } = trainer;
  instance.configure(model.rules);
  new Uint16Array(memory.buffer, wasm.areaAddress(Area.Inputs)).set(model.inputs);
  const store = (shard: readonly Episode[] | undefined, first: number): number => {
    let end = first;
    for (const episode of shard ?? [])
      episode.replay(trainer, (target, best) => void (end += wasm.keep(end, target, best)));
    if (end === first) throw new UsageError('There are too few positions to learn from.');
    return end;
  };
  const first = store(heldOut, 0);
  let end = store(shards[0], first);
  model.load(trainer, end, seededRandom(seed));
  const lossBefore = wasm.measure(first);

  const passes = Math.ceil((steps * BATCH) / sizeOf(training));
  const turns = shards.length > 1 ? shards.length * passes : 1;
  const stepAt = (turn: number): number => Math.round((steps * turn) / turns);
  for (let turn = 0; turn < turns; turn++) {
    if (turn) end = store(shards[turn % shards.length], first);
    const descent = {
      setup,
      samples: [first, end] as const,
      steps: [stepAt(turn), stepAt(turn + 1)] as const,
      allSteps: steps,
      adam,
      seed,
      arrivals: new Int32Array(new SharedArrayBuffer(4)),
    };
    const parts = Array.from({ length: threads }, (_, thread) => ({ ...descent, thread }));
    await inParallel('descend', parts);
  }
  return {
    evaluation: model.save(trainer),
    lossBefore,
    lossAfter: wasm.measure(first),
    bestMoveChance: wasm.bestMoveChances() / first,
  };
}

export function describeFit({ lossBefore, lossAfter, bestMoveChance }: Fit): string {
  const policy = bestMoveChance ? `; the best move gets ${(100 * bestMoveChance).toFixed(1)}%` : '';
  return `held-out loss ${lossBefore.toFixed(5)} → ${lossAfter.toFixed(5)}${policy}`;
}
