// The module's exports. The host checks every argument first; `web/engine/wasm/loader.ts` has their types.
import { Family } from './abi';
import { Command, current, run } from './commands';
import { Position } from './core/kernel';
import { Keys } from './core/keys';
import { KEY_HISTORY, LINES, MOVES, POSITIONS, arena, useArena } from './core/memory';
import { Move } from './core/move';
import { network } from './core/network';
import { Random, fillBitTable } from './core/random';
import { Endings } from './core/endings';
import { common, readerAddress } from './core/rules';
import { Square } from './core/squares';
import { GridPosition } from './grid/position';
import { Endgames } from './mill/endgames';
import { MillPosition } from './mill/position';
import { Control, nodes } from './search/control';
import { History } from './search/history';
import { deepen } from './search/root';
import { Score } from './search/score';
import { Table } from './search/table';
import { tuning } from './search/tuning';
import { TaflPosition } from './tafl/position';

/** The one place, with `search`, that knows which kernels there are. */
function dispatch(command: Command, a: i32, b: i32): i64 {
  if (common.family == Family.Tafl) return run<TaflPosition>(command, a, b);
  if (common.family == Family.Mill) return run<MillPosition>(command, a, b);
  return run<GridPosition>(command, a, b);
}

function ask(command: Command, a: i32 = 0, b: i32 = 0): i32 {
  return dispatch(command, a, b) as i32;
}

/** Gives this instance its arena. The first of those that share a memory also fills the tables. */
export function attach(address: usize, isFirst: bool): void {
  useArena(address);
  if (!isFirst) return;
  Keys.fill();
  Square.fillTables();
  fillBitTable();
}

export function positionAddress(): usize {
  return arena + POSITIONS;
}

export function historyAddress(): usize {
  return arena + KEY_HISTORY;
}

export function listAddress(): usize {
  return arena + MOVES;
}

export function linesAddress(): usize {
  return arena + LINES;
}

/** Reads a ruleset from the list buffer, and returns the number of words that it took. */
export function configure(): i32 {
  common.read(listAddress());
  ask(Command.Configure);
  tuning.read();
  network.read();
  return ((readerAddress() - listAddress()) >> 2) as i32;
}

export function clear(side: i32, quietTurns: i32): void {
  ask(Command.Clear, side, quietTurns);
}

export function put(point: i32, piece: i32): void {
  ask(Command.Put, point, piece);
}

export function setHand(side: i32, count: i32): void {
  ask(Command.SetHand, side, count);
}

export function settle(last: i32): i32 {
  return ask(Command.Settle, last);
}

export function setHistoryLength(length: i32): void {
  Endings.setHistoryLength(length);
}

export function pieceAt(point: i32): i32 {
  return ask(Command.PieceAt, point);
}

export function hand(side: i32): i32 {
  return ask(Command.Hand, side);
}

export function listRows(point: i32): i32 {
  return ask(Command.Rows, point);
}

export function listEscapes(): i32 {
  return ask(Command.Escapes);
}

export function listLegalMoves(): i32 {
  return ask(Command.LegalMoves);
}

export function outcome(): i32 {
  return ask(Command.Outcome);
}

export function play(move: i32): void {
  ask(Command.Play, move);
}

export function stepFrom(move: i32): i32 {
  return Move.from(move);
}

export function stepTo(move: i32): i32 {
  return Move.to(move);
}

export function stepRemoved(move: i32): i32 {
  return Move.removed(move);
}

export function evaluate(): i32 {
  return ask(Command.Evaluate);
}

export function solved(): i32 {
  return ask(Command.Solved);
}

export function perft(depth: i32, playEveryTurn: bool): f64 {
  return dispatch(playEveryTurn ? Command.PerftPlaying : Command.PerftCounting, depth, 0) as f64;
}

export function sumNetworkScores(depth: i32): f64 {
  return dispatch(Command.SumNetworkScores, depth, 0) as f64;
}

/** Returns the turns played, and leaves the tally of results in the list buffer. */
export function playouts(games: i32, maxTurns: i32, seed: u32): f64 {
  Random.seed(seed);
  return dispatch(Command.Playouts, games, maxTurns) as f64;
}

export function useTable(address: usize, buckets: u32, searchNumber: i32): void {
  Table.use(address, buckets, searchNumber);
}

export function useEndgames(address: usize): void {
  Endgames.use(address);
}

export function forgetHistory(): void {
  History.clear();
}

export function prepareSearch(nodeLimit: f64, seed: u32, noise: i32, lapses: i32): void {
  Control.begin(nodeLimit as u64);
  Score.useFallibility(noise, lapses, changetype<Position>(positionAddress()).key ^ seed);
  Score.forgetEstimates();
  network.prepare();
  Random.seed(seed);
}

export function search(moveCount: i32, maxDepth: i32, lineCount: i32): void {
  if (common.family == Family.Tafl) deepen(current<TaflPosition>(), moveCount, maxDepth, lineCount);
  else if (common.family == Family.Mill)
    deepen(current<MillPosition>(), moveCount, maxDepth, lineCount);
  else deepen(current<GridPosition>(), moveCount, maxDepth, lineCount);
}

export function nodeCount(): f64 {
  return nodes as f64;
}
