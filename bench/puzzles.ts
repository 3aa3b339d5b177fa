// `npm run puzzles`: mines a game's puzzles from self-play.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { type Engine, type Game, createEngine, loadGame } from '../web/boardlore-engine.js';
import type { Family } from '../web/games/ruleset.js';
import { UsageError, runCommand, showProgress, wholeNumber } from '../web/command/cli.js';
import { finderBySearch } from './puzzles/by-search.js';
import { finderByValues } from './puzzles/by-values.js';
import type { Finder } from './puzzles/finder.js';
import { formatSet } from './puzzles/labels.js';
import { type Find, mineGame, shapeOf } from './puzzles/mine.js';
import { Prover } from './puzzles/prover.js';
import { openOracle } from '../web/command/solve/cache.js';

const HELP = `npm run puzzles -- GAME [options]

  --each N       puzzles of each length for each side (30)
  --moves N      the longest solution, in the solver's own moves (3)
  --games N      stop after this many games, however few were found (2000)
  --seed N       for the games (1)
  --cache DIR    where "npm run solve" has left a mill game's tables (runs/tables)
  --state FILE   what was found so far, from which a run goes on (in runs/)
  --out FILE     the set, as a module for web/teaching/puzzles/ (in runs/)`;

const OPTIONS = {
  each: { type: 'string', default: '30' },
  moves: { type: 'string', default: '3' },
  games: { type: 'string', default: '2000' },
  seed: { type: 'string', default: '1' },
  cache: { type: 'string' },
  state: { type: 'string' },
  out: { type: 'string' },
  help: { type: 'boolean' },
} as const;

/** Each further move makes a proof some fifty times longer. */
const MAX_MOVES = 6;

type FinderMaker = (start: Game, engine: Engine, cache: string | undefined) => Promise<Finder>;

const FINDERS: Partial<Record<Family, FinderMaker>> = {
  tafl: async (_start, engine) => finderBySearch(engine, await Prover.create()),
  mill: async (start, _engine, cache) =>
    finderByValues(await Prover.create(), await openOracle(start, cache)),
};

interface State {
  readonly id: string;
  readonly seed: number;
  games: number;
  readonly finds: Find[];
}

function readState(file: string, id: string, seed: number): State {
  if (!existsSync(file)) return { id, seed, games: 0, finds: [] };
  try {
    const state = JSON.parse(readFileSync(file, 'utf8')) as State;
    if (state.id === id && state.seed === seed && Array.isArray(state.finds)) return state;
  } catch {
    // Invalid JSON gets the same error as another run's file.
  }
  throw new UsageError(`${file} is not the state of a run of ${id} with seed ${seed}.`);
}

/** A kill leaves the old file or the new one, never half of it. */
function save(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, text);
  renameSync(`${file}.part`, file);
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  if (positionals.length !== 1) throw new UsageError('Name one game, such as sahmatloudi.');
  const start = await loadGame(positionals[0] ?? '');
  const id = start.info?.id;
  const makeFinder = FINDERS[start.ruleset.family];
  if (!id || !makeFinder)
    throw new UsageError('Puzzles are mined for the tafl and mill games of the catalogue.');
  const each = wholeNumber('--each', values.each);
  const longest = wholeNumber('--moves', values.moves);
  if (longest > MAX_MOVES) throw new UsageError(`--moves is at most ${MAX_MOVES}.`);
  const games = wholeNumber('--games', values.games);
  const seed = wholeNumber('--seed', values.seed, 0);
  const stateFile = values.state ?? `runs/puzzles-${id}-${seed}.json`;
  const state = readState(stateFile, id, seed);

  const engine = await createEngine({ tableMb: 1 });
  const finder = await makeFinder(start, engine, values.cache);
  const shapes = new Set<string>();
  const counts = new Map<string, number>();
  const note = async ({ position, solution }: Find): Promise<void> => {
    const game = await loadGame(id, { position });
    const kind = `${game.turn} ${(solution.length + 1) / 2}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    // The end of one puzzle is not offered as another.
    for (const move of solution) {
      shapes.add(shapeOf(game));
      game.play(move);
    }
  };
  const isWanted = (moves: number, game: Game): boolean =>
    (counts.get(`${game.turn} ${moves}`) ?? 0) < each && !shapes.has(shapeOf(game));

  for (const find of state.finds) await note(find);
  while (state.games < games && state.finds.length < 2 * each * longest) {
    const gameSeed = seed * 1e7 + state.games * 200;
    for await (const find of mineGame(id, gameSeed, engine, finder, { longest, isWanted })) {
      await note(find);
      state.finds.push(find);
      showProgress(`${state.finds.length} puzzles in ${state.games + 1} games`);
    }
    state.games++;
    save(stateFile, JSON.stringify(state));
  }
  showProgress('');
  engine.dispose();
  const out = values.out ?? `runs/puzzles-${id}-${seed}.ts`;
  save(out, await formatSet(id, state.finds));
  console.log(`${state.finds.length} puzzles from ${state.games} games are in ${out}.`);
});
