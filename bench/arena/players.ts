// The engines that the arena can seat, by their names on the command line.
import { existsSync } from 'node:fs';
import { type Game, createEngine } from '../../web/boardlore-engine.js';
import { UsageError, wholeNumber } from '../cli.js';
import { pick, seededRandom } from '../random.js';
import { openSanmill, openTaflZero } from './adapters.js';
import {
  type Budget,
  type Contestant,
  START_MS,
  bestMove,
  goCommand,
  patienceMs,
} from './contestant.js';
import { LineProcess } from './process.js';

export const PLAYER_NAMES =
  'boardlore, hand-written, threads:N, level:N, random, build:FOLDER, ugi:COMMAND, sanmill:PROGRAM, taflzero:PROGRAM';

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
      return openOwn(1, () => budget);
    case 'hand-written':
      return openOwn(1, () => budget, false);
    case 'threads':
      return openOwn(wholeNumber('threads:', argument), () => budget);
    case 'level': {
      const level = wholeNumber('level:', argument);
      if (level > 10) throw new UsageError(`Levels go from 1 to 10, not ${level}.`);
      return openOwn(1, (seed) => ({ level, seed }));
    }
    case 'random':
      return {
        choose: async (game, seed) => pick(seededRandom(seed), game.legalMoves()),
        close: () => undefined,
      };
    case 'build':
      return openUgi(
        new LineProcess(`npm run -s ugi -- ${JSON.stringify(spec)}`, argument),
        budget,
      );
    case 'ugi':
      return openUgi(new LineProcess(argument), budget);
    case 'sanmill':
      return openSanmill(argument, spec, budget);
    case 'taflzero':
      return openTaflZero(argument, spec, budget);
    default:
      throw new UsageError(`There is no engine "${name}". Choose from ${PLAYER_NAMES}.`);
  }
}

async function openOwn(
  threads: number,
  limits: (seed: number) => object,
  usesNetworks = true,
): Promise<Contestant> {
  const engine = await createEngine({ threads });
  engine.usesNetworks = usesNetworks;
  return {
    choose: async (game, seed) => (await engine.search(game, limits(seed))).move,
    close: () => engine.dispose(),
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
