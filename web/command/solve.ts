// `boardlore solve`: the value of a mill game with perfect play.
import { availableParallelism } from 'node:os';
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { type Game, loadGame } from '../boardlore-engine.js';
import { MAX_THREADS } from '../engine/engine.js';
import type { Oracle } from '../engine/exact/oracle.js';
import type { Value } from '../engine/exact/values.js';
import { positionOf } from '../engine/exact/position.js';
import type { SolveProgress } from '../engine/exact/solver/solver.js';
import { type Player, opponent } from '../games/ruleset.js';
import { UsageError, formatTable, showProgress, whole } from './cli.js';
import { readGameSpec } from './game-spec.js';
import { DEFAULT_CACHE, openOracle, solveInto } from './solve/cache.js';
import { findContradiction } from './solve/self-check.js';

interface Options {
  readonly moves?: string;
  readonly cache: string;
  readonly threads: number;
  readonly samples: number;
  readonly seed: number;
  readonly json?: true;
}

export function solveCommand(): CommandUnknownOpts {
  return new Command('solve')
    .description('The value of a mill game with perfect play')
    .argument('<game>', 'the id of a mill game, or house rules as JSON or a .json file')
    .option('--moves <turns>', 'give the values after these turns, not at the start')
    .option(
      '--cache <folder>',
      'for the tables; a run goes on from what it finds there',
      DEFAULT_CACHE,
    )
    .option('--threads <n>', 'that solve', whole('--threads'), availableParallelism())
    .option('--samples <n>', 'positions on which the tables are checked', whole('--samples'), 2000)
    .option('--seed <n>', 'for those positions', whole('--seed', 0), 1)
    .option('--json', 'print JSON, not a table')
    .action(solve);
}

/** The solver's memory may not be free yet, so the check keeps only 64 MB of decoded blocks. */
const CHECK_BLOCKS = 4096;

type Winner = Player | 'draw';
const IN_WORDS = { p1: 'the first player wins', p2: 'the second player wins', draw: 'a draw' };

function progressReporter(): (progress: SolveProgress) => void {
  const intervalMs = process.stderr.isTTY ? 500 : 15_000;
  let shownAt = performance.now();
  return ({ layer, done, secondsLeft }) => {
    const now = performance.now();
    if (now - shownAt < intervalMs) return;
    shownAt = now;
    const seconds = Math.ceil(secondsLeft);
    const left = seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
    const phase = layer.defenderHand ? 'placing' : 'moving';
    showProgress(`${Math.floor(100 * done)}% (the ${phase} phase), about ${left} left`);
  };
}

function valuesOf(game: Game, oracle: Oracle): { value: Winner; moves: Record<string, Winner> } {
  const winner = (value: Value): Winner =>
    value === 'draw' ? value : value === 'win' ? game.turn : opponent(game.turn);
  const position = positionOf(game);
  const moves = oracle
    .valuesOfMoves(position)
    .map(({ move, value }) => [game.notation.word(move), winner(value)] as const)
    .sort(([a], [b]) => a.localeCompare(b));
  return { value: winner(oracle.valueOf(position)), moves: Object.fromEntries(moves) };
}

async function solve(spec: string, options: Options): Promise<void> {
  const { samples, seed } = options;
  const threads = Math.min(options.threads, MAX_THREADS);
  const game = await loadGame(readGameSpec(spec), { moves: options.moves ?? '', drawRules: false });

  await solveInto(game, options.cache, threads, progressReporter());
  showProgress('');
  const oracle = await openOracle(game, options.cache, CHECK_BLOCKS);
  const wrong = findContradiction(oracle, samples, seed);
  if (wrong) {
    throw new UsageError(
      `The tables in ${options.cache} contradict the rules at ${JSON.stringify(wrong)}. Delete them and solve again.`,
    );
  }

  const { user, system } = process.cpuUsage();
  const cpuSeconds = Math.round((user + system) / 1e5) / 10;
  const { value, moves } = valuesOf(game, oracle);
  const { name } = game.ruleset;
  if (options.json) return console.log(JSON.stringify({ name, value, moves, samples, cpuSeconds }));
  const rows = Object.entries(moves).map(([move, winner]) => [move, IN_WORDS[winner]]);
  console.log(`${name}, with perfect play and no draw rules: ${IN_WORDS[value]}.\n`);
  console.log(formatTable([['Move', 'Then'], ...rows]));
  console.log(
    `\nChecked on ${samples} positions. This run took ${cpuSeconds} s of processor time.`,
  );
}
