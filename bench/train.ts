// `npm run train`: rounds of self-play and fitting. Each step leaves a file, and is not done twice.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { MAX_WIDTH, WIDTH_STEP } from '../assembly/abi.js';
import { type Game, loadGame } from '../web/boardlore-engine.js';
import { encodeRules } from '../web/engine/rules/encode.js';
import {
  type Evaluation,
  handWritten,
  parseNetwork,
} from '../web/engine/evaluation/network-file.js';
import { messageOf } from '../web/games/errors.js';
import { UsageError, runCommand, wholeNumber } from '../web/command/cli.js';
import { fitChances } from './train/chances.js';
import { type FitOptions, fit } from './train/fit.js';
import { hasInputs } from './train/inputs.js';
import { type Lessons, lessonsOfGames } from './train/lessons.js';
import { formatNetwork } from './train/network-rows.js';
import { inParallel } from './train/threads.js';

const HELP = `npm run train -- GAME [options]

  --rounds N      of self-play and fitting; run again with more to go on (6)
  --positions N   new in each round (200000)
  --nodes N       for each move of self-play (2500)
  --steps N       batches of 1,024 positions fitted in each round (3000)
  --width N       hidden units: 64, 128, 192 or 256 (those of --from, else 128)
  --from FILE     start from a network, which may be narrower or another game's
  --threads N     (1)
  --seed N        (1)
  --terms-only    fit only the hand-written terms, and print their weights
  --chances       only fit the installed evaluation's scores to results, and print the scale
  --folder PATH   for the games and networks (runs/train-GAME)
  --install       write the last network to web/engine/evaluation/networks/`;

const OPTIONS = {
  rounds: { type: 'string', default: '6' },
  positions: { type: 'string', default: '200000' },
  nodes: { type: 'string', default: '2500' },
  steps: { type: 'string', default: '3000' },
  width: { type: 'string' },
  from: { type: 'string' },
  threads: { type: 'string', default: '1' },
  seed: { type: 'string', default: '1' },
  'terms-only': { type: 'boolean', default: false },
  chances: { type: 'boolean' },
  folder: { type: 'string' },
  install: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

/** The newest rounds whose games are fitted; older ones came from a weaker player. */
const WINDOW = 6;
const DEFAULT_WIDTH = 128;

/** The file's content, made first if it is missing. An interruption leaves no half of it. */
async function cached(path: string, make: () => Promise<Uint8Array>): Promise<Buffer> {
  if (!existsSync(path)) {
    writeFileSync(`${path}.part`, await make());
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}

function readInput<T>(path: string, parse: (file: Buffer) => T): T {
  try {
    return parse(readFileSync(path));
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error)}`);
  }
}

function startingEvaluation({ ruleset }: Game, from: string | undefined): Evaluation {
  const plain = handWritten(ruleset);
  const start = from ? readInput(from, (file) => parseNetwork(undefined, file)) : plain;
  if (start.weights.length !== plain.weights.length)
    throw new UsageError(`${from} is not a network for a ${ruleset.family} game.`);
  return start;
}

function chooseWidth(text: string | undefined, start: Evaluation): number {
  const least = start.network[0] || WIDTH_STEP;
  if (text === undefined) return start.network[0] || DEFAULT_WIDTH;
  const width = wholeNumber('--width', text, least);
  if (width % WIDTH_STEP === 0 && width <= MAX_WIDTH) return width;
  throw new UsageError(
    `--width takes a multiple of ${WIDTH_STEP} up to ${MAX_WIDTH}, not ${width}.`,
  );
}

async function fitAndReport(
  title: string,
  game: Game,
  start: Evaluation,
  lessons: Lessons,
  options: FitOptions,
): Promise<Uint8Array> {
  const { evaluation, lossBefore, lossAfter, bestMoveChance } = await fit(
    game,
    start,
    lessons,
    options,
  );
  const policy = bestMoveChance ? `; the best move gets ${(100 * bestMoveChance).toFixed(1)}%` : '';
  console.error(
    `${title}: held-out loss ${lossBefore.toFixed(5)} → ${lossAfter.toFixed(5)}${policy}`,
  );
  return formatNetwork(game.ruleset, evaluation);
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const game = await loadGame(positionals[0] ?? '');
  const { ruleset, info } = game;
  const number = (name: 'rounds' | 'positions' | 'nodes' | 'steps' | 'seed' | 'threads'): number =>
    wholeNumber(`--${name}`, values[name]);
  if (values.chances) {
    const limits = { positions: number('positions'), nodes: number('nodes'), seed: number('seed') };
    const { scale, games } = await fitChances(game, limits);
    return console.log(`A score of ${scale} multiplies the odds by e, in ${games} games.`);
  }
  const withNetwork = !values['terms-only'];
  if (withNetwork && !(info && hasInputs(ruleset))) {
    throw new UsageError(
      'Networks are for the tafl and mill games of the catalogue; try --terms-only.',
    );
  }
  if (!withNetwork && (values.from ?? values.width))
    throw new UsageError('--terms-only fits no network, so it takes neither --from nor --width.');
  let evaluation = startingEvaluation(game, values.from);
  const threads = number('threads');
  const width = withNetwork ? chooseWidth(values.width, evaluation) : 0;
  const options = { width, threads, steps: number('steps'), seed: number('seed') };
  const folder = values.folder ?? `runs/train-${info?.id ?? 'house'}${withNetwork ? '' : '-terms'}`;
  mkdirSync(folder, { recursive: true });

  let recent: Buffer[] = [];
  for (let round = 1; round <= number('rounds'); round++) {
    const seed = 1000 * options.seed + round;
    const games = await cached(`${folder}/round-${round}.games`, async () => {
      const tasks = Array.from({ length: threads }, (_, thread) => ({
        rules: encodeRules(ruleset, true, evaluation),
        start: game.encoded.position,
        positions: number('positions') / threads,
        nodes: number('nodes'),
        seed: seed * threads + thread,
      }));
      return Buffer.concat(await inParallel('selfPlay', tasks));
    });
    recent = [...recent, games].slice(-WINDOW);
    const file = await cached(`${folder}/round-${round}.bin`, () =>
      fitAndReport(`Round ${round}`, game, evaluation, lessonsOfGames(game, recent), {
        ...options,
        seed,
      }),
    );
    evaluation = parseNetwork(ruleset, file);
  }

  console.log(`Weights of the hand-written terms: ${evaluation.weights.join(', ')}`);
  if (values.install && withNetwork)
    writeFileSync(
      `web/engine/evaluation/networks/${info?.id}.bin`,
      formatNetwork(ruleset, evaluation),
    );
});
