// The part of a ruleset that all families have, and the reader through which kernels get the rest.
import { Repetition } from '../abi';
import { COMMON_RULES, KERNEL_RULES, KERNEL_RULES_BYTES, WEIGHTS } from './memory';

let cursor: usize = 0;

/** The next word of the ruleset. `web/engine/rules/encode.ts` writes them in the same order. */
export function readWord(): i32 {
  cursor += 4;
  return load<i32>(cursor - 4);
}

export function readFlag(): bool {
  return readWord() != 0;
}

/** Steps over `count` bytes, a multiple of four, and returns their address. */
export function readBytes(count: usize): usize {
  cursor += count;
  return cursor - count;
}

export function readerAddress(): usize {
  return cursor;
}

@unmanaged
@final
export class CommonRules {
  family!: i32;
  repetition!: i32;
  /** Turns without a placement or a capture that draw the game. */
  quietLimit!: i32;
  /** The fewest quiet turns after which the repetition rule can apply. */
  shortestCycle!: i32;
  /** Whether it applies at a position's second occurrence, and not only at its third. */
  secondCounts!: bool;
  blockedLoses!: bool;

  read(address: usize): void {
    cursor = address;
    memory.fill(KERNEL_RULES, 0, KERNEL_RULES_BYTES);
    this.family = readWord();
    this.repetition = readWord();
    this.secondCounts = readFlag();
    this.shortestCycle = this.repetition == Repetition.P2Forbidden ? 3 : 4;
    if (this.repetition == Repetition.Ignored) this.shortestCycle = i32.MAX_VALUE;
    this.quietLimit = readWord();
    this.blockedLoses = readFlag();
    // An evaluation's file may list fewer terms than the kernel has. The rest weigh nothing.
    memory.fill(WEIGHTS, 0, KERNEL_RULES - WEIGHTS);
    for (let index = 0, count = readWord(); index < count; index++) {
      store<i32>(index << 2, readWord(), WEIGHTS);
    }
  }

  @inline weight(term: i32): i32 {
    return load<i32>(term << 2, WEIGHTS);
  }
}

export const common = changetype<CommonRules>(COMMON_RULES);
