// Capture by sandwich, of thralls and of the king.
import { KingStrength, Piece, SquareFlag } from '../abi';
import { Square } from '../core/squares';
import { ATTACKERS, DEFENDERS, TaflPosition } from './position';
import { rules } from './rules';

/** Whether `square` holds a piece of `side` that others can capture against. */
export function backs(position: TaflPosition, side: i32, square: i32): bool {
  if (!rules.is(square, SquareFlag.OnBoard) || !position.holds(side, square)) return false;
  return square != position.king || rules.kingBacks;
}

/** Whether `square` counts against `victim`, through its piece or by itself. */
function isHostile(position: TaflPosition, victim: i32, square: i32): bool {
  if (!rules.is(square, SquareFlag.OnBoard)) return false;
  if (position.isEmpty(square)) return rules.is(square, SquareFlag.HostileEmpty << victim);
  return (
    rules.is(square, SquareFlag.HostileOccupied << victim) ||
    backs(position, victim == ATTACKERS ? DEFENDERS : ATTACKERS, square)
  );
}

/** Removes the thralls sandwiched by the piece that `side` just moved to `square`. */
export function captureAround(position: TaflPosition, side: i32, square: i32): void {
  if (square == position.king && !rules.kingStrikes) return;
  const foe = side ^ 1;
  for (let direction = 0; direction < 4; direction++) {
    const step = Square.step(direction);
    const victim = square + step;
    if (!rules.is(victim, SquareFlag.OnBoard) || !position.holds(foe, victim)) continue;
    if (victim != position.king && isHostile(position, foe, victim + step)) {
      position.remove(foe, victim);
    }
  }
}

/** Whether an attacker on `square`, or one arriving there, captures the king. */
export function takesKing(position: TaflPosition, square: i32): bool {
  const king = position.king;
  if (!position.touchesKing(square)) return false;
  if (!isKingStrong(king)) return isHostile(position, Piece.King, 2 * king - square);
  for (let direction = 0; direction < 4; direction++) {
    const neighbour = king + Square.step(direction);
    if (neighbour == square || isHostile(position, Piece.King, neighbour)) continue;
    const edgeCounts = rules.kingStrength == KingStrength.Surrounded;
    if (!edgeCounts || rules.is(neighbour, SquareFlag.OnBoard)) return false;
  }
  return true;
}

function isKingStrong(king: i32): bool {
  if (rules.kingStrength != KingStrength.StrongNearThrone) {
    return rules.kingStrength != KingStrength.Weak;
  }
  const around =
    rules.flags(king - 1) | rules.flags(king + 1) | rules.flags(king - 16) | rules.flags(king + 16);
  return ((around | rules.flags(king)) & SquareFlag.Throne) != 0;
}
