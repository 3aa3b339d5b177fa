// `npm run train`: rounds of self-play and fitting. Each step leaves a file, and is not done twice.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Command } from '@commander-js/extra-typings';
import { EvaluatorKind, MAX_WIDTH, WIDTH_STEP } from '../assembly/abi.js';
import { type Game, loadGame } from '../web/boardlore-engine.js';
import { formatEvaluation, parseEvaluation } from '../web/engine/evaluation/file.js';
import { type Evaluation, encodeRules, handWritten } from '../web/engine/rules/encode.js';
import { UsageError, runProgram, whole } from '../web/command/cli.js';
import { fitChances } from './train/chances.js';
import { describeFit, fit } from './train/fit.js';
import { boardSizeOf, hasInputs } from './train/inputs.js';
import { readNetwork } from './train/network-rows.js';
import { networkModel } from './train/network.js';
import { episodesOfGames } from './train/samples.js';
import { inParallel } from './train/threads.js';

const DEFAULT_WIDTH = 128;

/** The file's content, made first if it is missing. An interruption leaves no half of it. */
async function cached(path: string, make: () => Promise<Uint8Array>): Promise<Buffer> {
  if (!existsSync(path)) {
    writeFileSync(`${path}.part`, await make());
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}

function startingEvaluation({ ruleset }: Game, from: string | undefined): Evaluation {
  if (!from) return handWritten(ruleset);
  const start = readNetwork(from);
  const [, boardSize] = Array.from(start.network);
  if (start.kind === EvaluatorKind.Network && !boardSize === !boardSizeOf(ruleset)) return start;
  throw new UsageError(`${from} is not a network for a ${ruleset.family} game.`);
}

function chooseWidth(start: Evaluation, width = start.network[0] || DEFAULT_WIDTH): number {
  const least = start.network[0] || WIDTH_STEP;
  if (width % WIDTH_STEP === 0 && width >= least && width <= MAX_WIDTH) return width;
  throw new UsageError(
    `--width takes a multiple of ${WIDTH_STEP} from ${least} to ${MAX_WIDTH}, not ${width}.`,
  );
}

const program = new Command('npm run train --')
  .argument('<game>')
  .option(
    '--rounds <n>',
    'of self-play and fitting; run again with more to go on',
    whole('--rounds'),
    6,
  )
  .option('--positions <n>', 'new in each round', whole('--positions'), 200_000)
  .option('--nodes <n>', 'for each move of self-play', whole('--nodes'), 2500)
  .option('--steps <n>', 'batches of 1,024 samples in each round', whole('--steps'), 3000)
  .option('--gentle', 'fit at half the rate, for a network that is already well trained')
  .option('--window <n>', 'how many of the last rounds are fitted', whole('--window'), 6)
  .option('--width <n>', 'hidden units (those of --from, else 128)', whole('--width'))
  .option('--from <file>', "start from a network, which may be narrower or another game's")
  .option('--threads <n>', '', whole('--threads'), 1)
  .option('--seed <n>', '', whole('--seed'), 1)
  .option('--terms-only', 'fit only the hand-written terms, and print their weights')
  .option('--chances', "only fit the installed evaluation's scores to results, and print the scale")
  .option('--folder <path>', 'for the games and networks (runs/train-GAME)')
  .option('--install', 'write the last network to web/engine/evaluation/networks/');

program.action(async (id, options) => {
  const { positions, nodes, steps, threads, termsOnly } = options;
  const game = await loadGame(id);
  const { ruleset } = game;
  if (options.chances) {
    const { scale, games } = await fitChances(game, { positions, nodes, seed: options.seed });
    return console.log(`A score of ${scale} multiplies the odds by e, in ${games} games.`);
  }
  if (!termsOnly && !(game.info && hasInputs(ruleset)))
    throw new UsageError(
      'Networks are for the tafl and mill games of the catalogue; try --terms-only.',
    );
  if (termsOnly && (options.from ?? options.width))
    throw new UsageError('--terms-only fits no network, so it takes neither --from nor --width.');
  let evaluation = startingEvaluation(game, options.from);
  const width = termsOnly ? 0 : chooseWidth(evaluation, options.width);
  const { folder = `runs/train-${game.info?.id ?? 'house'}${termsOnly ? '-terms' : ''}` } = options;
  mkdirSync(folder, { recursive: true });

  let recent: Buffer[] = [];
  for (let round = 1; round <= options.rounds; round++) {
    const seed = 1000 * options.seed + round;
    const games = await cached(`${folder}/round-${round}.games`, async () => {
      const tasks = Array.from({ length: threads }, (_, thread) => ({
        rules: encodeRules(ruleset, true, evaluation),
        start: game.encoded.position,
        positions: positions / threads,
        nodes,
        seed: seed * threads + thread,
      }));
      return Buffer.concat(await inParallel('selfPlay', tasks));
    });
    recent = [...recent, games].slice(-options.window);
    const file = await cached(`${folder}/round-${round}.bin`, async () => {
      const model = networkModel(game, evaluation, width);
      const adam = { ...model.adam, rate: model.adam.rate / (options.gentle ? 2 : 1) };
      const fitted = await fit({ ...model, adam }, episodesOfGames(game, recent), {
        steps,
        seed,
        threads,
      });
      console.error(`Round ${round}: ${describeFit(fitted)}`);
      return formatEvaluation(ruleset, fitted.evaluation);
    });
    evaluation = parseEvaluation(ruleset, file);
  }

  console.log(`Weights of the hand-written terms: ${evaluation.weights.join(', ')}`);
  if (options.install && !termsOnly)
    writeFileSync(
      `web/engine/evaluation/networks/${game.info?.id}.bin`,
      formatEvaluation(ruleset, evaluation),
    );
});

await runProgram(program);
