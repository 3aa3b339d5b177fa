import { FRAMES, FRAME_BYTES, arena } from '../core/memory';

const LINE_OFFSET: usize = 64;

/** What the search keeps for one ply, followed by the best line from there. */
@unmanaged
@final
export class Frame {
  killer!: i32;
  olderKiller!: i32;
  lineLength!: i32;
  /** The move being searched. */
  move!: i32;

  // The move picker's state. Forcing moves lie from `list`, the others from `quietStart` to `end`.
  stage!: i32;
  tableMove!: i32;
  list!: usize;
  end!: usize;
  quietStart!: usize;
  quietCount!: i32;
  previousMove!: i32;
  /** How promising the last quiet move that was handed out is. */
  priority!: i32;

  // What `enter` decides for `tryMoves`.
  depth!: i32;
  quietBudget!: i32;
  threatened!: bool;
  mayPrune!: bool;
  triesNullMove!: bool;

  @inline static at(ply: i32): Frame {
    return changetype<Frame>(arena + FRAMES + (ply as usize) * FRAME_BYTES);
  }

  @inline get line(): usize {
    return changetype<usize>(this) + LINE_OFFSET;
  }

  @inline setOnlyMove(move: i32): void {
    store<i32>(this.line, move);
    this.lineLength = 1;
  }

  /** Makes `move`, followed by the next ply's line, the best line. */
  extendLine(move: i32): void {
    const child = changetype<Frame>(changetype<usize>(this) + FRAME_BYTES);
    store<i32>(this.line, move);
    for (let index = 0; index < child.lineLength; index++) {
      store<i32>(this.line + (index << 2), load<i32>(child.line + (index << 2)), 4);
    }
    this.lineLength = child.lineLength + 1;
  }
}
