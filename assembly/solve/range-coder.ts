// A binary range coder without carries. It moves 32 bits at a time, so it seldom branches.
import { CHANCE_BITS } from './abi';
import { COUNTS, LANE_ROWS, MODEL } from './memory';

const WORD: u64 = 32;
const LOW_WORD: u64 = 0xffffffff;

/** The mode is a compile-time constant, so the encoder and the decoder are inlined from the same code. */
export const enum Mode {
  Encode,
  Decode,
  /** Writes nothing, and counts the bits of each context. */
  Count,
}

/** Both ends of the range, the decoder's place in it, and the next word of the stream. */
let savedLow: u64 = 0;
let savedHigh: u64 = 0;
let savedWindow: u64 = 0;
let cursor: usize = 0;

export class RangeCoder {
  @inline static start(mode: Mode, stream: usize): void {
    savedLow = 0;
    savedHigh = u64.MAX_VALUE;
    cursor = stream;
    if (mode != Mode.Decode) return;
    savedWindow = rotl(load<u64>(stream), WORD);
    cursor += 8;
  }

  /**
   * Codes the bits of `truth` that `lanes` marks, and returns them; a decoder ignores `truth`. A
   * lane's chance of a 1 is in the table at `rows`, by its size and its byte of `columns`.
   */
  @inline static lanes(mode: Mode, lanes: u64, truth: u64, rows: usize, columns: usize): u64 {
    let low = savedLow;
    let high = savedHigh;
    let window = savedWindow;
    let ones: u64 = mode == Mode.Decode ? 0 : truth & lanes;
    for (; lanes; lanes &= lanes - 1) {
      const lane = ctz(lanes) as usize;
      const at =
        rows + load<u16>(lane << 1, LANE_ROWS) + ((load<u8>(columns + lane) as usize) << 1);
      const middle = low + ((high - low) >> CHANCE_BITS) * load<u16>(at);
      const isOne = mode == Mode.Decode ? window <= middle : ((truth >> (lane as u64)) & 1) != 0;
      if (mode == Mode.Count) {
        const counter = COUNTS + ((at - MODEL + usize(isOne)) << 2);
        store<u32>(counter, load<u32>(counter) + 1);
        continue;
      }
      // Masks, since a branch here could not be predicted.
      const mask = -u64(isOne);
      if (mode == Mode.Decode) ones |= lanes & -lanes & mask;
      high ^= (high ^ middle) & mask;
      low ^= (low ^ (middle + 1)) & ~mask;
      while ((low ^ high) <= LOW_WORD) {
        if (mode == Mode.Decode) window = (window << WORD) | load<u32>(cursor);
        else store<u32>(cursor, (high >> WORD) as u32);
        cursor += 4;
        low <<= WORD;
        high = (high << WORD) | LOW_WORD;
      }
    }
    savedLow = low;
    savedHigh = high;
    savedWindow = window;
    return ones;
  }

  /** Codes a single bit, whose probability is stored at the address `chance`. */
  @inline static bit(mode: Mode, chance: usize, bit: bool): bool {
    return RangeCoder.lanes(mode, 1, u64(bit), chance, LANE_ROWS) != 0;
  }

  /** Returns where the stream ends. A decoder must find zeros after it. */
  static finish(): usize {
    store<u32>(cursor, (savedHigh >> WORD) as u32);
    return cursor + 4;
  }
}
