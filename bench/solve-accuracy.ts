// `npm run solve:accuracy`: how often the engine's move gives up value.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { MAX_DEPTH } from '../assembly/abi.js';
import * as ours from '../web/boardlore-engine.js';
import type { Engine, Game, SearchOptions } from '../web/boardlore-engine.js';
import {
  UsageError,
  formatTable,
  runCommand,
  showProgress,
  wholeNumber,
} from '../web/command/cli.js';
import { DEFAULT_CACHE, openOracle } from '../web/command/solve/cache.js';
import { playRefereed } from './solve/refereed-games.js';
import { isSharp, readPositions } from './solve/samples.js';

const HELP = `npm run solve:accuracy -- GAME [options]

  --positions FILE  count wrong moves in the sharp positions of a file from npm run solve:export
  --wins FILE       count the won positions of such a file that the search proves
  --games N         move first against varied opponents, with the tables as referee
  --time MS         for each move (50; level 10 has 1000)
  --no-book         search without the book
  --build FOLDER    for a file, take the engine of another checkout that is set up
  --seed N          for the opponents (1)
  --cache PATH      of the tables, for --games (${DEFAULT_CACHE})`;

const OPTIONS = {
  positions: { type: 'string' },
  wins: { type: 'string' },
  games: { type: 'string' },
  time: { type: 'string', default: '50' },
  'no-book': { type: 'boolean' },
  build: { type: 'string' },
  seed: { type: 'string', default: '1' },
  cache: { type: 'string', default: DEFAULT_CACHE },
  help: { type: 'boolean' },
} as const;

type Build = Pick<typeof ours, 'createEngine' | 'loadGame'>;

async function openBuild(folder: string): Promise<Build> {
  const entry = resolve(folder, 'web/boardlore-engine.ts');
  if (!existsSync(entry)) throw new UsageError(`${folder} is no checkout of Boardlore.`);
  return (await import(pathToFileURL(entry).href)) as Build;
}

async function countErrors(
  { createEngine, loadGame }: Build,
  id: string,
  path: string,
  limits: SearchOptions,
): Promise<string> {
  const engine = await warmedUp(await createEngine(), await loadGame(id));
  let [tried, wrong, nodes, timeMs] = [0, 0, 0, 0];
  for (const { moves, keeps } of readPositions(path)) {
    const game = await loadGame(id, { moves, drawRules: false });
    const right = keeps?.split(' ');
    if (!right || !isSharp(right.length, game.legalMoves().length)) continue;
    const found = await engine.search(game, limits);
    wrong += Number(!right.includes(found.move));
    nodes += found.nodes;
    timeMs += found.timeMs;
    tried++;
  }
  engine.dispose();
  if (!tried) throw new UsageError(`${path} has no sharp position.`);
  const share = wrong / tried;
  const error = 196 * Math.sqrt((share * (1 - share)) / tried);
  return (
    `${wrong} wrong moves in ${tried} positions: ${(100 * share).toFixed(1)}% ± ${error.toFixed(1)}, ` +
    `at ${(nodes / timeMs / 1000).toFixed(1)}M nodes/s.`
  );
}

async function countProofs(
  { createEngine, loadGame }: Build,
  id: string,
  path: string,
  timeMs: number,
): Promise<string> {
  const engine = await warmedUp(await createEngine(), await loadGame(id));
  const wins = readPositions(path).filter(({ value }) => value === 'win');
  let proved = 0;
  for (const { moves } of wins) {
    const found = new AbortController();
    const { winIn } = await engine.search(await loadGame(id, { moves, drawRules: false }), {
      timeMs,
      signal: found.signal,
      onProgress: (progress) => progress.winIn !== null && found.abort(),
    });
    proved += Number(winIn !== null && winIn > 0);
  }
  engine.dispose();
  return `${proved} of ${wins.length} wins were proved.`;
}

/** The first searches would go ahead without the network and the book. */
async function warmedUp(engine: Engine, game: Game): Promise<Engine> {
  await engine.search(game, { nodes: 100_000, seed: 1 });
  await engine.search(game, { timeMs: 1000 });
  return engine;
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const [id] = positionals;
  if (!id || !(values.positions ?? values.wins ?? values.games))
    throw new UsageError('Name a game, and give --positions, --wins or --games.');
  const timeMs = wholeNumber('--time', values.time);
  const build = values.build ? await openBuild(values.build) : ours;
  if (values.wins) console.log(await countProofs(build, id, values.wins, timeMs));
  if (values.positions) {
    // A search with a limit of depth takes no advice.
    const depth = values['no-book'] ? MAX_DEPTH - 1 : undefined;
    console.log(await countErrors(build, id, values.positions, { timeMs, depth }));
  }
  if (!values.games) return;

  const game = await ours.loadGame(id);
  const engine = await warmedUp(await ours.createEngine(), game);
  const count = wholeNumber('--games', values.games);
  const seed = wholeNumber('--seed', values.seed, 0);
  const referee = {
    oracle: await openOracle(game, values.cache),
    rival: await ours.createEngine(),
  };
  const failures: string[][] = [];
  for (let index = 0; index < count; index++) {
    showProgress(`Game ${index + 1}; ${failures.length} not kept`);
    const failure = await playRefereed(engine, game, timeMs, referee, seed * count + index);
    if (failure) failures.push([failure.opponent, failure.moves.join(' ')]);
  }
  showProgress('');
  if (failures.length) console.log(formatTable([['Opponent', 'Game'], ...failures]));
  console.log(`The value was kept to the end in ${count - failures.length} of ${count} games.`);
});
