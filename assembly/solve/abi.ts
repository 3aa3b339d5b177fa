// What the solver's WASM module and its host agree on. `docs/contributing/solver.md` explains the
// method and its terms.

export const MAX_POINTS = 24;
export const MAX_SYMMETRIES = 64;
/** A cube fills at least four vectors. Small boards get extra axes, which no piece ever uses. */
export const MIN_AXES = 9;

/** Memory starts with the rules, as the host writes them, and small tables made from them. */
export const RULE_WORDS = 0x100;
export const FIXED_BYTES = 0x40000;
/** A thread's own memory: some lists, then cubes of the largest size. */
export const THREAD_LIST_BYTES = 0x80000;
export const THREAD_CUBES = 5;
/** A class's entry: its pieces, and when it was last changed and visited. */
export const CLASS_BYTES = 12;

/** The size of a block, the unit of compression. */
export const BLOCK_BYTES = 0x4000;
/** A coded block's length, its bytes, and room for the zeros that a decoder reads after them. */
export const SLOT_BYTES = BLOCK_BYTES + 16;
export const CHANCE_BITS = 16;
export const SCORE_RANGE = 128;
/** A side has from 0 to 12 pieces. */
export const SIZE_COUNT = MAX_POINTS / 2 + 1;

/** Offsets into a layer's probability model, which begins with a probability for each size and score. */
export const enum Model {
  /** By the number of confident predictions in a word, the probability that one of them is wrong. */
  Surprises = 2 * SIZE_COUNT * SCORE_RANGE,
  /** For each size, the scores beyond which a prediction counts as confident. */
  SafeBelow = Surprises + 2 * 72,
  LostAbove = SafeBelow + 16,
  Bytes = LostAbove + 16,
}
export const MODEL_ADDRESS = 0x5000;
/** For each context of the model, two words: its counts of 0s and of 1s. */
export const COUNTS_ADDRESS = 0x6000;

/** `Decode` and `Encode` run for every block of a layer, and the others for every class. */
export const enum Task {
  /** From the slots in `attack` to `defence`. */
  Decode,
  /** From `defence` to slots in `capture`. */
  Encode,
  /** From `defence` to `capture`. */
  FindCaptures,
  /** From `defence` and `capture` to `attack`. */
  Attack,
  /** From `attack` and `below` to `defence`. */
  Defend,
  /** From `below` to `attack`: what is still won after the defender's best removal. */
  Weaken,
  /** Starts the moving phase with nothing won but the finished games. */
  Clear,
  /** From `defence` to `capture`, and makes `Improve` look at every class. */
  Restart,
  /** One step towards the moving phase's fixed point. `below` holds the result of `Weaken`. */
  Improve,
  /** After `Attack`, adds to `defence` what follows, and leaves just that in `capture`. */
  FindStragglers,
  /** Takes the place of `Improve` from then on, and works one position at a time. */
  FollowStragglers,
  /** Takes out of `defence` the sets of as many pieces as `forgetFrom` says, or more. */
  Forget,
  /** After `Attack`, adds to `defence` what is lost one turn further from the next removal. */
  Deepen,
}
