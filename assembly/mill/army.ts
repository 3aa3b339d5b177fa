import { NO_POINT, Removal } from '../abi';
import { copy16, copy16Toggled } from '../core/lanes';
import { Point, rules } from './rules';

export const ARMY_BYTES: usize = 48;

/** One side's pieces, with bitboards of their links and triples that are updated incrementally. */
@unmanaged
@final
export class Army {
  pieces!: u64;
  /** The links with exactly one end held. */
  links!: u64;
  /** The number of pieces in each triple, as two bit planes. */
  ones!: u64;
  twos!: u64;
  hand!: i32;
  /** On the board and in hand. */
  total!: i32;

  /** Copies `source`, with a piece removed from `left` and one added on `entered`. */
  @inline assign(source: Army, left: Point, entered: Point): void {
    const ones = source.ones ^ left.triples;
    this.twos = source.twos ^ (ones & left.triples) ^ (ones & entered.triples);
    this.ones = ones ^ entered.triples;
    // `Army` and `Point` both start with two matching words, so one vector XOR updates both.
    copy16Toggled(
      changetype<usize>(this),
      changetype<usize>(source),
      changetype<usize>(left),
      changetype<usize>(entered),
    );
    this.hand = source.hand;
    this.total = source.total;
  }

  @inline copy(source: Army): void {
    copy16(changetype<usize>(this), changetype<usize>(source));
    this.ones = source.ones;
    this.twos = source.twos;
    this.hand = source.hand;
    this.total = source.total;
  }

  /** Sets the army to these pieces, with none in hand. */
  @inline become(pieces: u64): void {
    this.pieces = this.links = this.ones = this.twos = 0;
    this.hand = 0;
    this.total = popcnt(pieces) as i32;
    for (; pieces; pieces &= pieces - 1)
      this.assign(this, rules.point(NO_POINT), rules.point(ctz(pieces) as i32));
  }

  @inline counts(): u64 {
    return ((1 as u64) << min(this.hand, 15)) | ((0x10000 as u64) << min(this.total, 15));
  }

  @inline mills(): u64 {
    return this.ones & this.twos;
  }

  /** The triples with two of these pieces and an empty point. */
  @inline openPairs(foe: Army): u64 {
    return this.twos & ~(this.ones | foe.ones);
  }

  /** The links along which a piece can step. */
  @inline steps(foe: Army): u64 {
    return this.links & ~foe.links;
  }

  @inline mustPlace(): bool {
    return this.hand > rules.freeHand;
  }

  /** The pieces that may move to any empty point, unless the side must place. */
  @inline flyers(): u64 {
    return this.total <= rules.fliesAt ? this.pieces : this.pieces & rules.flyingPoints;
  }

  /** The pieces that the opponent's mill may remove. */
  @inline removable(): u64 {
    if (rules.removal >= Removal.Any)
      return select<u64>(this.pieces, 0, rules.removal == Removal.Any);
    let loose = this.pieces;
    for (let mills = this.mills(); mills; mills &= mills - 1)
      loose &= ~rules.triplePoints(ctz(mills));
    return loose || rules.removal == Removal.Loose ? loose : this.pieces;
  }

  /** The mills that the move closes. `pairs` are the open pairs before the move. */
  @inline closedBy(pairs: u64, from: Point, to: Point): u64 {
    const closed = pairs & to.triples & ~from.triples;
    return rules.exactlyThree ? exactMills(closed, this.pieces ^ from.bit) : closed;
  }
}

/** Those of `mills` that are not part of a longer run of `pieces`. */
export function exactMills(mills: u64, pieces: u64): u64 {
  for (let rest = mills; rest; rest &= rest - 1) {
    if (rules.tripleFlanks(ctz(rest)) & pieces) mills ^= (1 as u64) << ctz(rest);
  }
  return mills;
}
