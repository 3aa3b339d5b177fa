// The settings of `assembly/search/tuning.ts`.
export const enum Tuning {
  NullMoveDepth,
  Swing,
  QuietGain,
  LateMoves,
  LateMovesElsewhere,
  ForcingMoves,
  HistoryBonus,
  Reduction,
  RootReduction,
  MainLineTrust,
  Count,
}

export const tuning = new Int32Array(Tuning.Count);
