// `npm run solve:export`: turns a solved game into a book, values to train on, and positions to test on.
import { mkdirSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadGame } from '../web/boardlore-engine.js';
import { Mirrors } from '../web/engine/exact/mirrors.js';
import { UsageError, runCommand, wholeNumber } from '../web/command/cli.js';
import { seededRandom } from './random.js';
import { buildBook } from './solve/book-builder.js';
import { DEFAULT_CACHE, openOracle, positionOf } from '../web/command/solve/cache.js';
import { longWins } from './solve/long-wins.js';
import {
  type TestPosition,
  holdOut,
  readPositions,
  sharpPositions,
  trainingValues,
} from './solve/samples.js';

const HELP = `npm run solve:export -- GAME [options]

GAME has been solved by npm run solve. A count of 0 leaves that file out.

  --tests N       sharp positions, for npm run solve:accuracy: sharp.jsonl (1000)
  --values N      other positions, for npm run solve:train: values.bin (2000000)
  --book N        positions in the book: book.txt (8000)
  --wins N        won positions, for npm run solve:accuracy: wins.jsonl (0)
  --hold-out FILE more test positions to keep out of values.bin
  --seed N        (1)
  --cache PATH    of the tables (${DEFAULT_CACHE})
  --folder PATH   for the files (runs/export-GAME)`;

const OPTIONS = {
  tests: { type: 'string', default: '1000' },
  values: { type: 'string', default: '2000000' },
  book: { type: 'string', default: '8000' },
  'hold-out': { type: 'string' },
  wins: { type: 'string', default: '0' },
  seed: { type: 'string', default: '1' },
  cache: { type: 'string', default: DEFAULT_CACHE },
  folder: { type: 'string' },
  help: { type: 'boolean' },
} as const;

const asLines = (positions: readonly TestPosition[]): string =>
  positions.map((each) => `${JSON.stringify(each)}\n`).join('');

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const number = (name: 'tests' | 'values' | 'book' | 'wins' | 'seed'): number =>
    wholeNumber(`--${name}`, values[name], 0);
  const [testCount, valueCount, bookSize] = [number('tests'), number('values'), number('book')];
  const [id = ''] = positionals;
  const game = await loadGame(id, { drawRules: false });
  const { ruleset } = game;
  if (ruleset.family !== 'mill') throw new UsageError(`${ruleset.name} is not a mill game.`);
  const oracle = await openOracle(game, values.cache);
  const source = {
    game,
    oracle,
    mirrors: new Mirrors(game),
    random: seededRandom(number('seed')),
  };
  const folder = values.folder ?? `runs/export-${game.info?.id}`;
  const save = (name: string, content: string | Uint8Array): void => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
    console.log(`${folder}/${name}`);
  };

  const heldOut = new Set<number>();
  for (const { moves } of values['hold-out'] ? readPositions(values['hold-out']) : [])
    holdOut(source, positionOf(await loadGame(id, { moves, drawRules: false })), heldOut);
  if (testCount) save('sharp.jsonl', asLines(await sharpPositions(source, testCount, heldOut)));
  if (valueCount) save('values.bin', await trainingValues(source, valueCount, heldOut));
  if (bookSize) save('book.txt', (await buildBook(source, bookSize)).format());
  if (number('wins')) save('wins.jsonl', asLines(await longWins(source, number('wins'))));
});
