// What the trainer's WASM module and its host agree on. Both languages compile this file.
import { POLICY_ROWS, POLICY_WIDTH, Row } from '../abi';

export const MAX_TERMS = 24;
/** A sample keeps each hand-written term multiplied by this. */
export const TERM_SCALE = 16;
export const SAMPLE_BYTES = 224;
/** The inputs of a network, which a symmetry of the board relabels. */
export const INPUTS = 512;
export const MAX_IMAGES = 64;

/** Every bucket's output is its own row plus this one, so that a rare bucket learns from the others. */
export const SHARED_OUTPUT_ROW = Row.Count;
/** The rows of a pattern network follow those of the general one. */
export const FIRST_PATTERN_ROW = SHARED_OUTPUT_ROW + 1;
/** A pattern network's activation is its clipped sum times this, where the general one's is the square. */
export const PATTERN_GAIN = 8;

/** Where things start among the parameters, counted in floats. The rows are as wide as the network. */
export const enum Parameter {
  Terms = 0,
  Policy = 32,
  Rows = 32 + POLICY_ROWS * POLICY_WIDTH,
}

/** The arrays of the trainer's area. Each takes as much room as the parameters. */
export const enum Area {
  Parameters,
  /** Adam's running means of the gradient, and of its square. */
  Means,
  Squares,
  /** What each term is multiplied by, so that one step size suits them all. */
  TermUnits,
  /** 16 bits each: the image of each input under each symmetry, or the row of each pattern. */
  Inputs,
  /** One for each thread. The samples follow. */
  Gradients,
}
