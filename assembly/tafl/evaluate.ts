import { POSITION_BYTES, Piece } from '../abi';
import { LANE_BYTES, loadLanes, positiveLanes } from '../core/lanes';
import { common } from '../core/rules';
import { BOARD_BYTES, FIRST_FILE, Square } from '../core/squares';
import { countThrallMoves } from './movegen';
import { ATTACKERS, DEFENDERS, TaflPosition } from './position';
import { Mask, rules } from './rules';
import { countCaptures } from './tactics';

/** In the order of `web/engine/rules/families/weights.ts`. Each weight is the term's worth to the defenders. */
const enum Term {
  Bias,
  Tempo,
  Attacker,
  Defender,
  AttackerMove,
  DefenderMove,
  KingMove,
  GoalDistance,
  Besieger,
  Guard,
  UnwatchedLine,
  UnwatchedLineInReach,
  OpenKingRay,
  // Like `Tempo`, these are worth their weight to the player to move.
  ThreatToAttacker,
  ThreatToDefender,
  SecondThreat,
  CaptureByAttackers,
  CaptureByDefenders,
}

const SPARE_BOARD = 2;

export function evaluate(position: TaflPosition): i32 {
  const king = position.king;
  const rank = Square.rank(king);
  const file = Square.file(king);
  const alongRank = position.rankReach(Piece.King, king);
  const alongFile = position.fileReach(Piece.King, king);
  const attackerMoves = countThrallMoves(position, ATTACKERS, scratchBoard(position, ATTACKERS));
  const defenderMoves = countThrallMoves(position, DEFENDERS, scratchBoard(position, DEFENDERS));
  if (rules.kingStrikes) {
    addKingReach(position, rank, alongRank);
    addKingReach(position, FIRST_FILE + file, alongFile);
  }
  const unwatched = unwatchedLines(position);
  const attackersOnRank = position.line(ATTACKERS, rank);
  const attackersOnFile = position.line(ATTACKERS, FIRST_FILE + file);
  const openRays =
    i32(attackersOnRank >> file == 0) +
    i32((attackersOnRank & ((1 << file) - 1)) == 0) +
    i32(attackersOnFile >> rank == 0) +
    i32((attackersOnFile & ((1 << rank) - 1)) == 0);

  const score =
    common.weight(Term.Bias) +
    common.weight(Term.Attacker) * position.count(ATTACKERS) +
    common.weight(Term.Defender) * position.count(DEFENDERS) +
    common.weight(Term.AttackerMove) * attackerMoves +
    common.weight(Term.DefenderMove) * defenderMoves +
    common.weight(Term.KingMove) * (popcnt(alongRank) + popcnt(alongFile)) +
    common.weight(Term.GoalDistance) * rules.goalDistance(king) +
    common.weight(Term.Besieger) * neighbours(position, ATTACKERS, king) +
    common.weight(Term.Guard) * neighbours(position, DEFENDERS, king) +
    common.weight(Term.UnwatchedLine) * popcnt(unwatched) +
    common.weight(Term.UnwatchedLineInReach) *
      popcnt(unwatched & (alongFile | (alongRank << FIRST_FILE))) +
    common.weight(Term.OpenKingRay) * openRays;
  const forMover = position.side == DEFENDERS ? score : -score;
  return (forMover + common.weight(Term.Tempo) + captureScore(position)) / 16;
}

/** Captures take long to find, so an evaluation that does not weigh them does not look. */
function captureScore(position: TaflPosition): i32 {
  const side = position.side;
  const first = common.weight(Term.ThreatToAttacker + side);
  const second = common.weight(Term.SecondThreat);
  const capture = common.weight(Term.CaptureByAttackers + side);
  const threats = first | second ? capturesBy(position, side ^ 1) : 0;
  const captures = capture ? capturesBy(position, side) : 0;
  return first * i32(threats > 0) + second * i32(threats > 1) + capture * min(captures, 2);
}

function capturesBy(position: TaflPosition, side: i32): i32 {
  return countCaptures(
    position,
    side,
    scratchBoard(position, side),
    scratchBoard(position, SPARE_BOARD),
  );
}

/** The stack's next slot is free, and holds three boards: each side's reach, and a spare one. */
function scratchBoard(position: TaflPosition, index: i32): usize {
  return changetype<usize>(position) + POSITION_BYTES + (index as usize) * BOARD_BYTES;
}

/** Its captures are counted like a thrall's, so only from where one may stop. */
function addKingReach(position: TaflPosition, line: i32, reach: i32): void {
  const lane = scratchBoard(position, DEFENDERS) + (line << 1);
  store<u16>(lane, (load<u16>(lane) as i32) | (reach & rules.line(Mask.Stops + DEFENDERS, line)));
}

/** One bit for each rank and file with no attacker on it. */
function unwatchedLines(position: TaflPosition): i32 {
  let watched = 0;
  for (let at: usize = 0; at < BOARD_BYTES; at += LANE_BYTES) {
    watched |= positiveLanes(loadLanes(position.board(ATTACKERS) + at)) << ((at >> 1) as i32);
  }
  const lines = (1 << rules.size) - 1;
  return ~watched & (lines | (lines << FIRST_FILE));
}

function neighbours(position: TaflPosition, side: i32, square: i32): i32 {
  const rank = Square.rank(square);
  const file = Square.file(square);
  const onRank = ((position.line(side, rank) << 1) >> file) & 5;
  return popcnt(onRank) + popcnt(((position.line(side, FIRST_FILE + file) << 1) >> rank) & 5);
}
