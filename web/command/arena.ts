// `npm run arena`: a match between two engines.
import { appendFileSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { loadGame } from '../boardlore-engine.js';
import { PLAYERS } from '../games/ruleset.js';
import type { Budget } from './arena/contestant.js';
import { type PlayedGame, Table, makeOpenings } from './arena/match.js';
import { PLAYER_NAMES, openContestant } from './arena/players.js';
import { Forfeit } from './arena/process.js';
import { pairScores, report, scoreLine } from './arena/report.js';
import { SPRT_BOUND, logLikelihoodRatio } from './arena/statistics.js';
import { UsageError, invocation, runCommand, showProgress, wholeNumber } from './cli.js';
import { GAME_FORMS, readGameSpec } from './game-spec.js';

const HELP = `${invocation('arena')} GAME FIRST SECOND [options]

A game is ${GAME_FORMS}.
An engine is one of: ${PLAYER_NAMES}

  --games N            an even number (100)
  --budget B           for each move: 50ms, 20000nodes or 8depth (50ms)
  --second-budget B    where the second engine's differs
  --opening-turns N    random turns before the engines start (4)
  --sprt ELO0,ELO1     stop once the first engine is shown to be ELO0 or ELO1 stronger
  --concurrency N      games at a time (one for each core)
  --seed N             for the openings (1)
  --out FILE           each finished game is appended here as a line of JSON (in runs/)`;

const OPTIONS = {
  games: { type: 'string', default: '100' },
  budget: { type: 'string', default: '50ms' },
  'second-budget': { type: 'string' },
  'opening-turns': { type: 'string', default: '4' },
  sprt: { type: 'string' },
  concurrency: { type: 'string', default: String(availableParallelism()) },
  seed: { type: 'string', default: '1' },
  out: {
    type: 'string',
    default: `runs/arena-${new Date().toISOString().replace(/\D/g, '')}.jsonl`,
  },
  help: { type: 'boolean' },
} as const;

function parseBudget(text: string): Budget {
  const [, amount, unit] = /^([1-9]\d*)(ms|nodes|depth)$/.exec(text) ?? [];
  if (!amount) throw new UsageError(`A budget is like 50ms, 20000nodes or 8depth, not "${text}".`);
  if (unit === 'ms') return { timeMs: Number(amount) };
  return unit === 'nodes' ? { nodes: Number(amount) } : { depth: Number(amount) };
}

/** A function that gives the test's verdict once there is one. */
function parseSprt(text: string | undefined): (games: readonly PlayedGame[]) => string | undefined {
  if (text === undefined) return () => undefined;
  const [elo0 = NaN, elo1 = NaN] = text.split(',').map(Number);
  if (!(elo0 < elo1))
    throw new UsageError(`--sprt takes two rising numbers such as 0,20, not "${text}".`);
  return (games) => {
    const ratio = logLikelihoodRatio(pairScores(games), elo0, elo1);
    if (!(Math.abs(ratio) >= SPRT_BOUND)) return undefined;
    return `SPRT accepts ${ratio > 0 ? elo1 : elo0} Elo (log-likelihood ratio ${ratio.toFixed(2)})`;
  };
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const [spec, first, second, extra] = positionals;
  if (!spec || !first || !second || extra)
    throw new UsageError('Name a game and two engines; --help says how.');
  const names = { first, second };
  const budgets = {
    first: parseBudget(values.budget),
    second: parseBudget(values['second-budget'] ?? values.budget),
  };
  const pairCount = Math.ceil(wholeNumber('--games', values.games) / 2);
  const seed = wholeNumber('--seed', values.seed, 0);
  const openingTurns = wholeNumber('--opening-turns', values['opening-turns'], 0);
  const tableCount = Math.min(pairCount, wholeNumber('--concurrency', values.concurrency));
  const sprt = parseSprt(values.sprt);
  const start = await loadGame(readGameSpec(spec));

  const tables = Array.from(
    { length: tableCount },
    () => new Table((seat) => openContestant(names[seat], spec, budgets[seat])),
  );
  process.on('exit', () => tables.forEach((table) => table.close()));
  for (const seat of ['first', 'second'] as const) {
    await Promise.all(tables.map((table) => table.seat(seat))).catch((error: unknown) => {
      throw error instanceof Forfeit
        ? new UsageError(`"${names[seat]}" did not start: it ${error.message}.`)
        : error;
    });
  }

  const games: PlayedGame[] = [];
  let verdict: string | undefined;
  const finish = (note: string | undefined, status: number): never => {
    showProgress('');
    console.log(
      [report(games, names), note, `Games saved in ${values.out}`].filter(Boolean).join('\n'),
    );
    process.exit(status);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => finish('Interrupted.', 130));
  mkdirSync(dirname(values.out), { recursive: true });

  const openings = (await makeOpenings(start, pairCount, openingTurns, seed)).entries();
  await Promise.all(
    tables.map(async (table) => {
      for (const [pair, opening] of openings) {
        for (const side of PLAYERS) {
          const game = await table.play(opening, pair, side, seed * 100_000 + pair);
          appendFileSync(values.out, `${JSON.stringify({ game: spec, ...names, ...game })}\n`);
          games.push(game);
        }
        if (process.stderr.isTTY || pair % 25 === 24) showProgress(scoreLine(games));
        if ((verdict ??= sprt(games))) return;
      }
    }),
  );
  finish(verdict ?? (values.sprt && 'SPRT is undecided.'), 0);
});
