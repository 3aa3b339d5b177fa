// The layers that a solved game consists of.
import { type Shape, blockCount, layerBytes } from './shape.js';

/** On one core of the benchmarks' machine, for each GB of a layer's cubes. */
const SECONDS_PER_GB = { moving: 105, placing: 20 };
/** What a layer and a block take before any set is coded. */
const HEAD_BYTES = 3600;
const BYTES_PER_BLOCK = 14;

/** For positions with the defender to move, whether the attacker can force a win. */
export interface Layer {
  /** The attacker's pieces on the board. */
  readonly pieceCount: number;
  readonly attackerHand: number;
  readonly defenderHand: number;
}

export function nameOf({ pieceCount, attackerHand, defenderHand }: Layer): string {
  return `${attackerHand}-${defenderHand}-${pieceCount}`;
}

/** Every layer, each after those that it depends on. */
export function layersOf({ pieces, losesAt }: Shape): Layer[] {
  const table = (attackerHand: number, defenderHand: number): Layer[] =>
    Array.from({ length: pieces - attackerHand + 1 }, (_, pieceCount) => ({
      pieceCount,
      attackerHand,
      defenderHand,
    })).filter(({ pieceCount }) => pieceCount + attackerHand > losesAt);
  const hands = Array.from({ length: pieces }, (_, hand) => hand);
  return [
    ...table(0, 0),
    ...hands.flatMap((hand) => table(hand, hand + 1)),
    ...hands.flatMap((hand) => table(hand + 1, hand + 1)),
  ];
}

/** An estimate of the compressed size of `layers`, fitted to Xonin Shatar and Nine Men's Morris. */
export function codedBytes(shape: Shape, layers: readonly Layer[] = layersOf(shape)): number {
  const { axisCount, pieces, classCounts, lastingMills } = shape;
  let [positions, overhead] = [0, 0];
  for (const { pieceCount, defenderHand } of layers) {
    const [axes, most] = [axisCount - pieceCount, pieces - defenderHand];
    overhead += HEAD_BYTES + BYTES_PER_BLOCK * blockCount(shape, pieceCount);
    // Most sets of the attacker's have no mill, and so have removed nothing.
    const fewest = defenderHand && lastingMills ? most : 0;
    for (let size = 0, sets = 1; size <= most; sets *= (axes - size) / ++size)
      positions += size < fewest ? 0 : sets * (classCounts[pieceCount] ?? 0);
  }
  return overhead + (positions / 8) * (lastingMills ? 0.2 : 0.19);
}

/** About how long one core takes to solve and code `layers`. */
export function secondsFor(shape: Shape, layers: readonly Layer[]): number {
  const secondsOf = ({ pieceCount, defenderHand }: Layer): number =>
    (layerBytes(shape, pieceCount) / 1e9) * SECONDS_PER_GB[defenderHand ? 'placing' : 'moving'];
  return layers.reduce((sum, layer) => sum + secondsOf(layer), 0);
}
