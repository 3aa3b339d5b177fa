import { common } from '../core/rules';
import { Army } from './army';
import { MillPosition } from './position';
import { rules } from './rules';

/** In the order of `web/engine/rules/families/weights.ts`: once for placing, then again for moving. */
const enum Term {
  Tempo,
  Piece,
  Share,
  Step,
  Immobile,
  Mill,
  OpenPair,
  LonePiece,
  ReadyMill,
  FacedMill,
  FacedDoubleMill,
  Count,
}

export function evaluate(position: MillPosition): i32 {
  const own = position.own;
  const foe = position.foe;
  const phase = own.hand ? 0 : Term.Count;
  const lead = own.total - foe.total;
  const ownSteps = mobility(own, foe);
  const foeSteps = mobility(foe, own);
  const faced = Threats.readyMills(foe, own);
  const score =
    common.weight(phase + Term.Tempo) +
    common.weight(phase + Term.Piece) * lead +
    // A lead counts for more as the board empties, which draws the winner into exchanges.
    (common.weight(phase + Term.Share) * lead * 8) / (own.total + foe.total) +
    common.weight(phase + Term.Step) * (ownSteps - foeSteps) +
    common.weight(phase + Term.Immobile) * (max(0, 3 - ownSteps) - max(0, 3 - foeSteps)) +
    common.weight(phase + Term.Mill) * difference(own.mills(), foe.mills()) +
    common.weight(phase + Term.OpenPair) * difference(own.openPairs(foe), foe.openPairs(own)) +
    common.weight(phase + Term.LonePiece) * difference(lonePieces(own, foe), lonePieces(foe, own)) +
    common.weight(phase + Term.ReadyMill) * i32(Threats.readyMills(own, foe) > 0) +
    common.weight(phase + Term.FacedMill) * i32(faced > 0) +
    common.weight(phase + Term.FacedDoubleMill) * i32(faced > 1);
  return score / 16;
}

function difference(own: u64, foe: u64): i32 {
  return (popcnt(own) - popcnt(foe)) as i32;
}

function mobility(army: Army, foe: Army): i32 {
  return army.total <= rules.fliesAt ? 8 : (popcnt(army.steps(foe)) as i32);
}

/** The triples with one piece of `army` and nothing else. */
function lonePieces(army: Army, foe: Army): u64 {
  return army.ones & ~(army.twos | foe.ones | foe.twos);
}

class Threats {
  /** The number of points on which `army` can close a mill with its next move. */
  @inline static readyMills(army: Army, foe: Army): i32 {
    const anywhere = army.hand > 0 || army.total <= rules.fliesAt;
    let pairs = army.openPairs(foe);
    // The usual case while placing, answered without a loop whose length is hard to predict.
    if (anywhere && !(pairs & (pairs - 1))) return i32(pairs != 0);
    let gaps: u64 = 0;
    for (; pairs; pairs &= pairs - 1) {
      const points = rules.triplePoints(ctz(pairs));
      const gap = points & ~army.pieces;
      const closers =
        (rules.point(ctz(gap) as i32).neighbours | rules.flyingPoints) & army.pieces & ~points;
      gaps |= select<u64>(gap, 0, anywhere || closers != 0);
    }
    return popcnt(gaps) as i32;
  }
}
