// `npm run solve`: the value of a mill game with perfect play.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { type Game, loadGame } from '../boardlore-engine.js';
import { MAX_THREADS } from '../engine/engine.js';
import type { Oracle, Value } from '../engine/exact/oracle.js';
import { positionOf } from '../engine/exact/position.js';
import type { SolveProgress } from '../engine/exact/solver/solver.js';
import { type Player, opponent } from '../games/ruleset.js';
import {
  UsageError,
  formatTable,
  invocation,
  runCommand,
  showProgress,
  wholeNumber,
} from './cli.js';
import { readGameSpec } from './game-spec.js';
import { DEFAULT_CACHE, openOracle, solveInto } from './solve/cache.js';
import { findContradiction } from './solve/self-check.js';

const HELP = `${invocation('solve')} GAME [options]

GAME is the id of a mill game, house rules as JSON, or a .json file of them.

  --moves "A B …"  give the values after these turns, not at the start
  --cache PATH     for the tables; a run goes on from what it finds there (${DEFAULT_CACHE})
  --threads N      (one for each core)
  --samples N      positions on which the tables are checked (20000)
  --seed N         for those positions (1)
  --json           print JSON, not a table`;

const OPTIONS = {
  moves: { type: 'string', default: '' },
  cache: { type: 'string', default: DEFAULT_CACHE },
  threads: { type: 'string', default: String(Math.min(availableParallelism(), MAX_THREADS)) },
  samples: { type: 'string', default: '20000' },
  seed: { type: 'string', default: '1' },
  json: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

type Winner = Player | 'draw';
const IN_WORDS = { p1: 'the first player wins', p2: 'the second player wins', draw: 'a draw' };

function progressReporter(): (progress: SolveProgress) => void {
  const began = performance.now();
  const intervalMs = process.stderr.isTTY ? 500 : 15_000;
  let shownAt = began;
  return ({ layer, done }) => {
    const now = performance.now();
    if (now - shownAt < intervalMs) return;
    shownAt = now;
    const seconds = Math.ceil(((now - began) * (1 - done)) / done / 1000);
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

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const [spec, extra] = positionals;
  if (!spec || extra) throw new UsageError('Name one game; --help says how.');
  const threads = Math.min(wholeNumber('--threads', values.threads), MAX_THREADS);
  const samples = wholeNumber('--samples', values.samples);
  const seed = wholeNumber('--seed', values.seed, 0);
  const game = await loadGame(readGameSpec(spec), { moves: values.moves, drawRules: false });

  await solveInto(game, values.cache, threads, progressReporter());
  showProgress('');
  const oracle = await openOracle(game, values.cache);
  const wrong = findContradiction(oracle, samples, seed);
  if (wrong) {
    throw new UsageError(
      `The tables in ${values.cache} contradict the rules at ${JSON.stringify(wrong)}. Delete them and solve again.`,
    );
  }

  const { user, system } = process.cpuUsage();
  const cpuSeconds = Math.round((user + system) / 1e5) / 10;
  const { value, moves } = valuesOf(game, oracle);
  const { name } = game.ruleset;
  if (values.json) return console.log(JSON.stringify({ name, value, moves, samples, cpuSeconds }));
  const rows = Object.entries(moves).map(([move, winner]) => [move, IN_WORDS[winner]]);
  console.log(`${name}, with perfect play and no draw rules: ${IN_WORDS[value]}.\n`);
  console.log(formatTable([['Move', 'Then'], ...rows]));
  console.log(
    `\nChecked on ${samples} positions. This run took ${cpuSeconds} s of processor time.`,
  );
});
