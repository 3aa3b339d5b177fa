// The engines that the arena can seat, by their names on the command line.
import { existsSync } from 'node:fs';
import { type Game, createEngine } from '../../boardlore-engine.js';
import { wasmBinary } from '../../engine/wasm/binary.js';
import { Engine } from '../../engine/engine.js';
import { houseProfileOf } from '../../engine/search/profiles.js';
import { UsageError, wholeNumber } from '../cli.js';
import { readGameSpec, shellWord } from '../game-spec.js';
import { importFrom } from '../other-checkout.js';
import { pick, seededRandom } from '../../support/random.js';
import { openSanmill, openTaflZero } from './adapters.js';
import { openBologna } from './bologna.js';
import {
  type Budget,
  type Contestant,
  START_MS,
  bestMove,
  goCommand,
  patienceMs,
} from './contestant.js';
import { learnerMove } from './learner.js';
import { LineProcess } from './process.js';

export const PLAYER_NAMES =
  'boardlore[:FOLDER], hand-written, threads:N, tables:PLACE, level:N[:FOLDER], random, learner, build:FOLDER, ugi:COMMAND, sanmill:PROGRAM, taflzero:PROGRAM, bologna:COMMAND';

export async function openContestant(
  name: string,
  spec: string,
  budget: Budget,
): Promise<Contestant> {
  const [, kind, argument = ''] = /^([^:]*):?(.*)$/s.exec(name) ?? [];
  if (['build', 'sanmill', 'taflzero'].includes(kind ?? '') && !existsSync(argument)) {
    throw new UsageError(`${kind} was not found at "${argument}".`);
  }
  switch (kind) {
    case 'boardlore':
      if (argument) return seatOther(argument, spec, () => budget);
      return seat(await createEngine(), () => budget);
    case 'hand-written':
      return seat(
        await Engine.start({}, { binary: wasmBinary(), profileOf: houseProfileOf }),
        () => budget,
      );
    case 'threads':
      return seat(await createEngine({ threads: wholeNumber('threads:', argument) }), () => budget);
    case 'tables': {
      // A match that went on without them would be reported under the wrong name.
      const onTablesError = (error: Error): void => {
        console.error(error.message);
        process.exit(2);
      };
      return seat(await createEngine({ tables: argument, onTablesError }), () => budget);
    }
    case 'level': {
      const [, number, folder] = /^([^:]*):?(.*)$/s.exec(argument) ?? [];
      const level = wholeNumber('level:', number);
      if (level > 10) throw new UsageError(`Levels go from 1 to 10, not ${level}.`);
      if (folder) return seatOther(folder, spec, (seed) => ({ level, seed }));
      return seat(await createEngine(), (seed) => ({ level, seed }));
    }
    case 'random':
      return {
        choose: async (game, seed) => pick(seededRandom(seed), game.legalMoves()),
        close: () => undefined,
      };
    case 'learner':
      return { choose: async (game, seed) => learnerMove(game, seed), close: () => undefined };
    case 'build':
      return openUgi(
        new LineProcess(`npm run -s ugi -- ${shellWord(readGameSpec(spec))}`, argument),
        budget,
      );
    case 'ugi':
      return openUgi(new LineProcess(argument), budget);
    case 'sanmill':
      return openSanmill(argument, spec, budget);
    case 'taflzero':
      return openTaflZero(argument, spec, budget);
    case 'bologna':
      return openBologna(argument, spec, budget);
    default:
      throw new UsageError(`There is no engine "${name}". Choose from ${PLAYER_NAMES}.`);
  }
}

function seat(engine: Engine, limits: (seed: number) => object): Contestant {
  return {
    choose: async (game, seed) => (await engine.search(game, limits(seed))).move,
    close: () => engine.dispose(),
  };
}

/** Another checkout's engine in this process, where it has levels and no more overhead than ours. */
async function seatOther(
  folder: string,
  spec: string,
  limits: (seed: number) => object,
): Promise<Contestant> {
  const other = await importFrom(folder);
  const start = await other.loadGame(readGameSpec(spec));
  const engine = seat(await other.createEngine(), limits);
  let copy = start.clone();
  return {
    newGame: async () => void (copy = start.clone()),
    choose({ moves }, seed) {
      for (const move of moves.slice(copy.moves.length)) copy.play(move);
      return engine.choose(copy, seed);
    },
    close: () => engine.close(),
  };
}

async function openUgi(program: LineProcess, budget: Budget): Promise<Contestant> {
  try {
    await program.ask('ugi', /^ugiok/, START_MS);
  } catch (error) {
    program.close();
    throw error;
  }
  return {
    async newGame() {
      program.send('uginewgame');
      await program.ask('isready', /^readyok/, START_MS);
    },
    async choose(game: Game) {
      program.send(
        ['position startpos', ...(game.moves.length ? ['moves', ...game.moves] : [])].join(' '),
      );
      return bestMove(await program.ask(goCommand(budget), /^bestmove/, patienceMs(budget)));
    },
    close: () => program.close(),
  };
}
