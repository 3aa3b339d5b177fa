// What the host can ask about the current position, for any kernel.
import { NO_MOVE, POSITION_BYTES, Piece } from './abi';
import { moveTo, perftCounting, perftPlaying, playouts, sumNetworkScores } from './core/counting';
import { Kernel } from './core/kernel';
import { SIDE_KEY } from './core/keys';
import { MOVES, POSITIONS, arena } from './core/memory';
import { List } from './core/move';
import { network, networkScore } from './core/network';
import { Endings } from './core/endings';

export const enum Command {
  Configure,
  Clear,
  Put,
  SetHand,
  Settle,
  PieceAt,
  Hand,
  Rows,
  Escapes,
  LegalMoves,
  Outcome,
  Play,
  Evaluate,
  Solved,
  PerftCounting,
  PerftPlaying,
  SumNetworkScores,
  Playouts,
}

export function current<K extends Kernel>(): K {
  return changetype<K>(arena + POSITIONS);
}

/** Lists are left at the start of the move buffer, and their length is returned. */
export function run<K extends Kernel>(command: Command, a: i32, b: i32): i64 {
  const position = current<K>();
  const list = arena + MOVES;
  switch (command) {
    case Command.Configure:
      position.configure();
      return 0;
    case Command.Clear:
      memory.fill(arena + POSITIONS, 0, POSITION_BYTES);
      position.side = a;
      position.key = a == Piece.P2 ? SIDE_KEY : 0;
      position.quietTurns = b;
      return 0;
    case Command.Put:
      position.put(a, b);
      return 0;
    case Command.SetHand:
      position.setHand(a, b);
      return 0;
    case Command.Settle:
      return (position.outcome = position.settle(a));
    case Command.PieceAt:
      return position.pieceAt(a);
    case Command.Hand:
      return position.hand(a);
    case Command.Rows:
      return List.count(list, position.listRows(list, a));
    case Command.Escapes:
      return List.count(list, position.listEscapes(list));
    case Command.LegalMoves:
      return List.count(list, Endings.permittedMoves(position, list));
    case Command.Outcome:
      return Endings.outcome(position, list);
    case Command.Play: {
      const missedWin = position.missedWin != 0 || position.winningMove() != NO_MOVE;
      moveTo(Endings.playRarely(position, a), arena + POSITIONS).missedWin = i32(missedWin);
      return 0;
    }
    case Command.Evaluate:
      network.prepare();
      return position.evaluate() + networkScore(position);
    case Command.Solved:
      return position.solved();
    case Command.PerftCounting:
      return perftCounting(position, a, list);
    case Command.PerftPlaying:
      return perftPlaying(position, a, list);
    case Command.SumNetworkScores:
      network.prepare();
      return sumNetworkScores(position, a, list);
    default:
      return playouts(position, a, b, list);
  }
}
