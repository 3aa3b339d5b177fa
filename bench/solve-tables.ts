// `npm run solve:tables`: what a game's tables cost to read, and how well the engine plays by them.
import { Command } from '@commander-js/extra-typings';
import { type Game, createEngine, loadGame } from '../web/boardlore-engine.js';
import { formatTable, runProgram, showProgress, whole } from '../web/command/cli.js';
import { DEFAULT_CACHE, openOracle } from '../web/command/solve/cache.js';
import { seededRandom } from './random.js';
import { playPerfectPlayer, startsWith } from './solve/perfect-games.js';
import { type Cost, coldCost } from './solve/probe-cost.js';
import { readPositions } from './solve/samples.js';

interface Options {
  readonly cache: string;
  readonly time: number;
  readonly seed: number;
}

async function printCosts(id: string, path: string, count: number, cache: string): Promise<void> {
  const costs: Cost[] = [];
  for (const { moves } of readPositions(path).slice(0, count))
    costs.push(await coldCost(await loadGame(id, { moves }), cache));
  const rows = (['bytes', 'requests', 'roundTrips'] as const).map((name) => {
    const sorted = costs.map((cost) => cost[name]).sort((a, b) => a - b);
    const at = (share: number): string => String(sorted[Math.floor(share * (sorted.length - 1))]);
    return [name, at(0.5), at(0.9), at(1)];
  });
  console.log(formatTable([[`${costs.length} positions`, 'Median', '90%', 'Most'], ...rows]));
}

async function printGames(
  game: Game,
  value: 'win' | 'draw',
  count: number,
  { cache, time, seed }: Options,
): Promise<void> {
  const random = seededRandom(seed);
  const engine = await createEngine({ tables: cache });
  const referee = { oracle: await openOracle(game, cache), rival: await createEngine() };
  const choose = async (each: Game): Promise<string> =>
    (await engine.search(each, { level: 10, timeMs: time })).move;
  const score = { won: 0, drawn: 0, lost: 0 };
  let played = 0;
  for await (const start of startsWith(value, game, referee.oracle, random)) {
    const { result, moves } = await playPerfectPlayer(start, choose, referee, random);
    const winner = result?.winner;
    score[winner ? (winner === start.turn ? 'won' : 'lost') : 'drawn']++;
    if (value === 'win' ? winner !== start.turn : winner)
      console.log(`From turn ${start.moves.length + 1}, by ${result?.reason}: ${moves.join(' ')}`);
    showProgress(JSON.stringify(score));
    if (++played === count) break;
  }
  showProgress('');
  const { won, drawn, lost } = score;
  console.log(`Of ${count} games from a ${value}: ${won} won, ${drawn} drawn, ${lost} lost.`);
}

await runProgram(
  new Command('npm run solve:tables --')
    .argument('<game>', 'the id of a game that has been solved')
    .option('--positions <file>', 'count what the positions of this file cost over a network')
    .option('--count <n>', 'of those positions', whole('--count'), 200)
    .option('--wins <n>', 'games from won positions, against a perfect player', whole('--wins'))
    .option('--draws <n>', 'games from drawn positions', whole('--draws'))
    .option('--time <ms>', 'for each move', whole('--time'), 1000)
    .option('--seed <n>', 'for the games', whole('--seed', 0), 1)
    .option('--cache <folder>', 'of the tables', DEFAULT_CACHE)
    .action(async (id, options) => {
      const game = await loadGame(id);
      if (options.positions) await printCosts(id, options.positions, options.count, options.cache);
      if (options.wins) await printGames(game, 'win', options.wins, options);
      if (options.draws) await printGames(game, 'draw', options.draws, options);
    }),
);
