// Rules that look beyond a sandwich: shieldwalls, Linnaeus's capture, encirclement and exit forts.
import { Ending, POSITION_BYTES, Piece, RANK_STEP, Shieldwall, SquareFlag } from '../abi';
import { won } from '../core/kernel';
import { Square } from '../core/squares';
import { backs } from './captures';
import { ATTACKERS, DEFENDERS, TaflPosition } from './position';
import { rules } from './rules';

/** Completes the move that `side` just made to `square`. */
export function applyFormations(position: TaflPosition, side: i32, square: i32): void {
  if (rules.shieldwall != Shieldwall.None && rules.is(square, SquareFlag.Edge)) {
    captureShieldwalls(position, side, square);
  }
  if (rules.linnaean && side == ATTACKERS) captureLastGuard(position, square);
  if (position.outcome) return;
  if (side == DEFENDERS) {
    if (rules.exitFort && hasExitFort(position)) position.outcome = won(side, Ending.ExitFort);
  } else if (rules.encirclement && mayCloseRing(position, square) && isEncircled(position)) {
    position.outcome = won(side, Ending.Encircled);
  }
}

function captureShieldwalls(position: TaflPosition, side: i32, square: i32): void {
  if (square == position.king && !rules.kingStrikes) return;
  for (let direction = 0; direction < 4; direction++) {
    const inward = Square.step(direction);
    if (rules.is(square - inward, SquareFlag.OnBoard)) continue;
    const along = Square.step(direction ^ 1);
    captureRow(position, side, square, along, inward);
    captureRow(position, side, square, -along, inward);
  }
}

function captureRow(position: TaflPosition, side: i32, square: i32, along: i32, inward: i32): void {
  const foe = side ^ 1;
  let end = square + along;
  let length = 0;
  for (; rules.is(end, SquareFlag.OnBoard) && position.holds(foe, end); end += along, length++) {
    if (!backs(position, side, end + inward)) return;
  }
  const byCorner =
    rules.shieldwall == Shieldwall.AlsoAgainstCorners && rules.is(end, SquareFlag.Corner);
  if (length < 2 || !(byCorner || backs(position, side, end))) return;
  for (let victim = square + along; victim != end; victim += along) {
    if (victim != position.king) position.remove(foe, victim);
  }
}

/** A defender falls against the throne when attackers hold the king's other three sides. */
function captureLastGuard(position: TaflPosition, square: i32): void {
  const king = position.king;
  if (!rules.is(king, SquareFlag.Throne)) return;
  let besiegers = 0;
  let guard = -1;
  for (let direction = 0; direction < 4; direction++) {
    const step = Square.step(direction);
    if (backs(position, ATTACKERS, king + step)) besiegers++;
    else if (king + 2 * step == square && position.holds(DEFENDERS, king + step))
      guard = king + step;
  }
  if (besiegers == 3 && guard >= 0) position.remove(DEFENDERS, guard);
}

/** A ring closes only by a capture, or by a piece that joins two others. */
function mayCloseRing(position: TaflPosition, square: i32): bool {
  if (position.quietTurns == 0) return true;
  const rank = Square.rank(square);
  const window = (7 << Square.file(square)) >> 1;
  let near = popcnt(position.line(ATTACKERS, rank) & window);
  near += popcnt(position.line(ATTACKERS, rank + 1) & window);
  if (rank > 0) near += popcnt(position.line(ATTACKERS, rank - 1) & window);
  return near >= 3;
}

/** A set of squares by rank, with an empty rank at each end. It borrows the stack's next slot. */
@unmanaged
@final
class Region {
  @inline static after(position: TaflPosition): Region {
    const address = changetype<usize>(position) + POSITION_BYTES;
    for (let at: usize = 0; at < 32; at += 8) store<u64>(address + at, 0);
    return changetype<Region>(address);
  }

  @inline get(rank: i32): i32 {
    return load<u16>(changetype<usize>(this) + ((rank + 1) << 1));
  }

  @inline set(rank: i32, bits: i32): void {
    store<u16>(changetype<usize>(this) + ((rank + 1) << 1), bits);
  }

  @inline has(square: i32): bool {
    return ((this.get(Square.rank(square)) >> Square.file(square)) & 1) != 0;
  }

  /** The region's squares on a rank, and those next to the region. */
  @inline around(rank: i32): i32 {
    const bits = this.get(rank);
    const near = bits | (bits << 1) | (bits >> 1) | this.get(rank - 1) | this.get(rank + 1);
    return near & ((1 << rules.size) - 1);
  }
}

export function isEncircled(position: TaflPosition): bool {
  const last = rules.size - 1;
  const region = Region.after(position);
  for (let rank = 0; rank <= last; rank++) region.set(rank, position.line(DEFENDERS, rank));
  for (let grew = true; grew;) {
    grew = false;
    for (let rank = 0; rank <= last; rank++) {
      const bits = region.around(rank) & ~position.line(ATTACKERS, rank);
      if (bits & (rank == 0 || rank == last ? -1 : 1 | (1 << last))) return false;
      if (bits != region.get(rank)) grew = true;
      region.set(rank, bits);
    }
  }
  return true;
}

export function hasExitFort(position: TaflPosition): bool {
  const king = position.king;
  if (!rules.is(king, SquareFlag.Edge)) return false;
  if (!(position.rankReach(Piece.King, king) | position.fileReach(Piece.King, king))) return false;

  const inside = Region.after(position);
  inside.set(Square.rank(king), 1 << Square.file(king));
  for (let grew = true; grew;) {
    grew = false;
    for (let rank = 0; rank < rules.size; rank++) {
      const near = inside.around(rank);
      if (near & position.line(ATTACKERS, rank)) return false;
      const bits = inside.get(rank) | (near & ~position.occupied(rank));
      if (bits != inside.get(rank)) grew = true;
      inside.set(rank, bits);
    }
  }

  for (let rank = 0; rank < rules.size; rank++) {
    for (let wall = inside.around(rank) & ~inside.get(rank); wall; wall &= wall - 1) {
      const square = Square.at(ctz(wall), rank);
      if (!isCovered(position, inside, square, 1)) return false;
      if (!isCovered(position, inside, square, RANK_STEP)) return false;
    }
  }
  return true;
}

function isCovered(position: TaflPosition, inside: Region, square: i32, axis: i32): bool {
  return shelters(position, inside, square - axis) || shelters(position, inside, square + axis);
}

function shelters(position: TaflPosition, inside: Region, square: i32): bool {
  if (!rules.is(square, SquareFlag.OnBoard) || position.holds(DEFENDERS, square)) return true;
  return inside.has(square) && !rules.is(square, SquareFlag.Throne | SquareFlag.Camp);
}
