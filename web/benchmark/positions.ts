// The positions that the suite works on, and their form for a job.
import networks from '#networks';
import { EvaluatorKind, Piece } from '../../assembly/abi.js';
import { parseEvaluation } from '../engine/evaluation/file.js';
import { encodeRules, handWritten } from '../engine/rules/encode.js';
import { kernelOf } from '../engine/rules/families/index.js';
import type { Game } from '../engine/rules/game.js';
import { distinctMoves } from '../engine/search/root-moves.js';
import { fromBase64 } from '../engine/wasm/binary.js';
import { linksOf, triplesOf } from '../games/mill-shape.js';
import { download } from '../support/download.js';
import { type JobPosition, type JobRules, SEED } from './job.js';

const STAGES = [0, 5, 10, 15, 20, 25, 30, 35];

/** Stages of one game that is played by a fixed rule, which no change to the engine can alter. */
export function stagesOf(start: Game): Game[] {
  const game = start.clone();
  const positions: Game[] = [];
  for (let turn = 0; turn <= Math.max(...STAGES) && !game.result; turn++) {
    if (STAGES.includes(turn)) positions.push(game.clone());
    const moves = game.legalMoves().sort();
    const first = (turn * 7919 + 13) % moves.length;
    const calm = [...moves.slice(first), ...moves.slice(0, first)].find((move) =>
      isCalmAfter(game, move),
    );
    game.play(calm ?? moves[first] ?? '');
  }
  return positions;
}

function isCalmAfter(game: Game, move: string): boolean {
  const after = game.clone();
  return !after.play(move).captures.length && !after.result && !after.escapes().length;
}

export function jobPosition(game: Game): JobPosition {
  return {
    encoded: game.encoded,
    pieces: Array.from(game.pieces, ([name, { player, king }]) => [
      game.notation.code(name),
      king ? Piece.King : player === 'p1' ? Piece.P1 : Piece.P2,
    ]),
    hands: [game.hands.p1, game.hands.p2],
    moves: distinctMoves(game, SEED),
  };
}

export function rulesWithTerms(game: Game): JobRules {
  return jobRules(game, handWritten(game.ruleset));
}

export async function rulesWithNetwork(game: Game): Promise<JobRules | undefined> {
  const id = game.info?.id ?? '';
  const load = networks[id];
  const file = load && (await download(id, load));
  return file && jobRules(game, parseEvaluation(game.ruleset, fromBase64(file.default)));
}

function jobRules(
  { ruleset, notation }: Game,
  evaluation: ReturnType<typeof handWritten>,
): JobRules {
  const hasNetwork = evaluation.kind === EvaluatorKind.Network;
  const codes = (names: readonly string[]): number[] => names.map((name) => notation.code(name));
  const board = ruleset.family === 'mill' ? ruleset.board : undefined;
  return {
    words: encodeRules(ruleset, true, evaluation),
    weights: evaluation.weights,
    tuning: kernelOf(ruleset).tuning(hasNetwork),
    network: hasNetwork ? Int32Array.from(evaluation.network) : undefined,
    mill: board && {
      links: linksOf(board).map(codes),
      triples: triplesOf(board).map(({ points }) => codes(points)),
    },
  };
}
