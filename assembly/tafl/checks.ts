// The checked build's assertions on the tafl kernel's filters; see `core/checks.ts`.
import { Ending, NO_MOVE } from '../abi';
import { List, Move } from '../core/move';
import { FIRST_FILE } from '../core/squares';
import { captureAround } from './captures';
import { isEncircled } from './formations';
import { ATTACKERS, DEFENDERS, TaflPosition } from './position';
import { rules } from './rules';

export function checkTafl(position: TaflPosition, list: usize, end: usize): void {
  checkBoards(position);
  const side = position.side;
  const forcingEnd = position.generateForcing(end, false);
  for (let at = list; at < end; at += 4) {
    const move = load<i32>(at);
    const next = position.play(move);
    const ending = next.outcome & 0xff;
    if (ending == Ending.KingCaptured || ending == Ending.KingEscaped)
      assert(position.winningMove() != NO_MOVE);
    if (side == ATTACKERS && rules.encirclement && !ending) assert(!isEncircled(next));
    checkCaptures(position, move, end, forcingEnd);
  }
}

function checkBoards(position: TaflPosition): void {
  assert(position.holds(DEFENDERS, position.king));
  for (let rank = 0; rank < rules.size; rank++) {
    assert(!(position.line(ATTACKERS, rank) & position.line(DEFENDERS, rank)));
    for (let lane = 0; lane < 2 * rules.size; lane++) {
      const onRank = position.line(lane & 1, rank) >> (lane >> 1);
      assert(!((onRank ^ (position.line(lane & 1, FIRST_FILE + (lane >> 1)) >> rank)) & 1));
    }
  }
}

/** A sandwich that is found without any filter is among the forcing moves, and `play` takes it. */
function checkCaptures(position: TaflPosition, move: i32, forcing: usize, end: usize): void {
  const side = position.side;
  const left = position.play(move).count(side ^ 1);
  const plain = position.playNull();
  plain.copyPieces(position, side, Move.from(move), Move.to(move));
  if (Move.from(move) == position.king) plain.king = Move.to(move);
  captureAround(plain, side, Move.to(move));
  assert(rules.formations ? left <= plain.count(side ^ 1) : left == plain.count(side ^ 1));
  assert(plain.quietTurns || List.has(forcing, end, move));
}
