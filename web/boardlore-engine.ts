// `boardlore/engine`: games, search and records without a DOM, in browsers and in Node.
export { games } from './games/catalogue.js';
export { BoardloreError, type ErrorCode } from './games/errors.js';
export type { GameInfo } from './games/game-info.js';
export type { Piece, Point } from './games/points.js';
export type { EndReason, Result } from './games/result.js';
export type {
  GameSpec,
  GridRuleset,
  HouseRules,
  MillBoard,
  MillRuleset,
  NewMillGame,
  Player,
  Ruleset,
  SpecialSquares,
  TaflRuleset,
} from './games/ruleset.js';
export { describeGame } from './games/resolve.js';
export { type LudOptions, formatLud } from './games/lud/index.js';
export { type Game, type GameOptions, type Turn, loadGame } from './engine/rules/game.js';
export {
  type Engine,
  type EngineOptions,
  type PerftOptions,
  type PlayoutOptions,
  createEngine,
} from './engine/engine.js';
export type { SearchLine, SearchOptions, SearchResult } from './engine/search/options.js';
export { deviceTables } from './engine/exact/device.js';
export type {
  DeviceSolveOptions,
  DeviceStatus,
  DeviceTables,
} from './engine/exact/device-solver.js';
export type { ExactValues } from './engine/exact/values.js';
export type { PlayoutResult } from './engine/search/searcher.js';
export type { WorkerFactory } from './engine/workers/thread.js';
export type { SurveyFigures, SurveyResult } from './engine/survey/figures.js';
export type { SurveyOptions } from './engine/survey/options.js';
export type { SearchClock } from './engine/search/clock.js';
export { indexOpenings } from './records/collection/index-openings.js';
export type {
  IndexOptions,
  IndexProgress,
  OpeningIndex,
  OpeningMove,
  OpeningVisit,
} from './records/collection/types.js';
export type { RecordInput } from './records/input.js';
export { RecordError } from './records/errors.js';
export { type FormatOptions, formatRecord, formatRecords } from './records/format.js';
export { formatLink } from './records/link.js';
export { type ParseOptions, parseRecord, parseRecords, readRecords } from './records/parse.js';
export type { GameEnd, GameRecord, MoveNode, RecordNote } from './records/record.js';
export { type Puzzle, type PuzzleTheme, loadPuzzles } from './teaching/puzzles.js';
export {
  type GameReview,
  type Mistake,
  type ReviewOptions,
  reviewGame,
} from './teaching/review.js';
