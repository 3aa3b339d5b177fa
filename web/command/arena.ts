// `boardlore arena`: a match between two engines.
import { appendFileSync, mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { loadGame } from '../boardlore-engine.js';
import { PLAYERS } from '../games/ruleset.js';
import type { Budget } from './arena/contestant.js';
import { type PlayedGame, Table } from './arena/match.js';
import { endlessOpenings, readOpenings } from './arena/openings.js';
import { PLAYER_NAMES, openContestant } from './arena/players.js';
import { Forfeit } from './arena/process.js';
import { pairScores, report, scoreLine } from './arena/report.js';
import { SPRT_BOUND, logLikelihoodRatio } from './arena/statistics.js';
import { UsageError, showProgress, whole } from './cli.js';
import { GAME_FORMS, readGameSpec } from './game-spec.js';

interface Options {
  readonly games: number;
  readonly budget: string;
  readonly secondBudget?: string;
  readonly openings?: string;
  readonly openingTurns?: number;
  readonly sprt?: string;
  readonly concurrency: number;
  readonly seed: number;
  readonly out: string;
}

export function arenaCommand(): CommandUnknownOpts {
  const out = `runs/arena-${new Date().toISOString().replace(/\D/g, '')}.jsonl`;
  return new Command('arena')
    .description('A match between two engines')
    .argument('<game>', GAME_FORMS)
    .argument('<first>', `an engine: ${PLAYER_NAMES}`)
    .argument('<second>', 'its opponent')
    .option('--games <n>', 'an even number', whole('--games'), 100)
    .option('--budget <budget>', 'for each move: 50ms, 20000nodes or 8depth', '50ms')
    .option('--second-budget <budget>', "where the second engine's differs")
    .option('--openings <file>', 'a book, in place of balanced openings made on the way')
    .option('--opening-turns <n>', 'random turns, in place of those', whole('--opening-turns', 0))
    .option('--sprt <elo0,elo1>', 'stop once the first engine is shown to be that much stronger')
    .option('--concurrency <n>', 'games at a time', whole('--concurrency'), availableParallelism())
    .option('--seed <n>', 'for the openings', whole('--seed', 0), 1)
    .option('--out <file>', 'each finished game is appended here as a line of JSON', out)
    .action(playMatch);
}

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

async function playMatch(
  spec: string,
  first: string,
  second: string,
  options: Options,
): Promise<void> {
  const names = { first, second };
  const budgets = {
    first: parseBudget(options.budget),
    second: parseBudget(options.secondBudget ?? options.budget),
  };
  const { seed, openingTurns } = options;
  const pairCount = Math.ceil(options.games / 2);
  const tableCount = Math.min(pairCount, options.concurrency);
  const sprt = parseSprt(options.sprt);
  if (options.openings !== undefined && openingTurns !== undefined)
    throw new UsageError('Give either --openings or --opening-turns.');
  const start = await loadGame(readGameSpec(spec));
  const book =
    options.openings === undefined ? [] : readOpenings(start, options.openings, pairCount);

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
      [report(games, names), note, `Games saved in ${options.out}`].filter(Boolean).join('\n'),
    );
    process.exit(status);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => finish('Interrupted.', 130));
  mkdirSync(dirname(options.out), { recursive: true });

  const openings = endlessOpenings(start, seed, openingTurns);
  let begun = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (let pair = begun++; pair < pairCount; pair = begun++) {
        const opening = book[pair] ?? (await openings.next()).value;
        for (const side of PLAYERS) {
          const game = await table.play(opening, pair, side, seed * 100_000 + pair);
          appendFileSync(options.out, `${JSON.stringify({ game: spec, ...names, ...game })}\n`);
          games.push(game);
        }
        if (process.stderr.isTTY || pair % 25 === 24) showProgress(scoreLine(games));
        if ((verdict ??= sprt(games))) return;
      }
    }),
  );
  finish(verdict ?? (options.sprt && 'SPRT is undecided.'), 0);
}
