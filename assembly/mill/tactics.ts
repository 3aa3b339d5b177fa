// The moves of the quiescence search: those that close a mill.
import { NO_POINT } from '../abi';
import { List, Move } from '../core/move';
import { MillPosition } from './position';
import { rules } from './rules';

/** Each way to close a mill, with only its likeliest removal: all of them would swamp the search. */
export function generateMills(position: MillPosition, list: usize): usize {
  const own = position.own;
  const pairs = own.openPairs(position.foe);
  const empty = position.empty();
  const start = list;
  let victim = NO_POINT;
  for (let rest = pairs; rest; rest &= rest - 1) {
    const points = rules.triplePoints(ctz(rest));
    const to = ctz(points & empty) as i32;
    // A source equal to the target means a placement.
    let sources = own.hand ? points & empty : 0;
    if (!own.mustPlace())
      sources |= (own.flyers() | (own.pieces & rules.point(to).neighbours)) & ~points;
    for (; sources; sources &= sources - 1) {
      const source = ctz(sources) as i32;
      const from = select(NO_POINT, source, source == to);
      if (!own.closedBy(pairs, rules.point(from), rules.point(to))) continue;
      if (victim == NO_POINT) victim = likeliestVictim(position);
      if (victim == NO_POINT && !rules.rowWins) return list;
      const move = Move.removing(Move.of(from, to), victim);
      if (List.has(start, list, move)) continue;
      // A move from one mill into another ranks higher, since the piece can step back next turn.
      list = List.pushRanked(
        list,
        move,
        100 + 20 * i32((own.mills() & rules.point(from).triples) != 0),
      );
    }
  }
  return list;
}

/** The removable piece that is nearest to a mill, or most in the way of one. */
function likeliestVictim(position: MillPosition): i32 {
  const own = position.own;
  const foe = position.foe;
  const threats = foe.openPairs(own);
  const spoiled = own.twos & foe.ones;
  const steps = foe.steps(own);
  let best = -1;
  for (let rest = foe.removable(); rest; rest &= rest - 1) {
    const index = ctz(rest) as i32;
    const point = rules.point(index);
    const worth =
      8 * popcnt(point.triples & threats) +
      3 * popcnt(point.triples & spoiled) +
      popcnt(point.links & steps);
    best = max(best, ((worth as i32) << 8) | index);
  }
  return best & NO_POINT;
}
