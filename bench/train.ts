// `npm run train`: rounds of self-play and fitting. Each step leaves a file, and is not done twice.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadGame } from '../web/boardlore-engine.js';
import { formatNetwork, handWritten, parseNetwork } from '../web/engine/network-file.js';
import { UsageError, runCommand, wholeNumber } from './cli.js';
import { seededRandom } from './random.js';
import { fit } from './train/fit.js';
import { selfPlay } from './train/self-play.js';

const HELP = `npm run train -- GAME [options]

  --rounds N      of self-play and fitting; run again with more to go on (6)
  --positions N   new in each round (200000)
  --nodes N       for each move of self-play (2500)
  --steps N       batches of 1,024 positions fitted in each round (3000)
  --seed N        (1)
  --terms-only    fit only the hand-written terms, and print their weights
  --folder PATH   for the positions and networks (runs/train-GAME)
  --install       write the last network to web/engine/networks/`;

const OPTIONS = {
  rounds: { type: 'string', default: '6' },
  positions: { type: 'string', default: '200000' },
  nodes: { type: 'string', default: '2500' },
  steps: { type: 'string', default: '3000' },
  seed: { type: 'string', default: '1' },
  'terms-only': { type: 'boolean', default: false },
  folder: { type: 'string' },
  install: { type: 'boolean' },
  help: { type: 'boolean' },
} as const;

/** The newest rounds whose positions are fitted; older ones came from a weaker player. */
const WINDOW = 6;

/** The file's content, made first if it is missing. An interruption leaves no half of it. */
async function cached(path: string, make: () => Uint8Array | Promise<Uint8Array>): Promise<Buffer> {
  if (!existsSync(path)) {
    writeFileSync(`${path}.part`, await make());
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const game = await loadGame(positionals[0] ?? '');
  const { ruleset, info } = game;
  const withNetwork = !values['terms-only'];
  if (withNetwork && (!info || ruleset.family === 'grid')) {
    throw new UsageError(
      'Networks are for the tafl and mill games of the catalogue; try --terms-only.',
    );
  }
  const number = (name: 'rounds' | 'positions' | 'nodes' | 'steps' | 'seed'): number =>
    wholeNumber(`--${name}`, values[name]);
  const folder = values.folder ?? `runs/train-${info?.id ?? 'house'}${withNetwork ? '' : '-terms'}`;
  mkdirSync(folder, { recursive: true });

  let evaluation = handWritten(ruleset);
  let recent: Buffer[] = [];
  for (let round = 1; round <= number('rounds'); round++) {
    const seed = 1000 * number('seed') + 2 * round;
    const positions = await cached(`${folder}/positions-${round}.bin`, () =>
      selfPlay(game, evaluation, number('positions'), number('nodes'), seededRandom(seed)),
    );
    recent = [...recent, positions].slice(-WINDOW);
    const file = await cached(`${folder}/network-${round}.bin`, () => {
      const words = new Int16Array(new Uint8Array(Buffer.concat(recent)).buffer);
      const result = fit(
        game,
        evaluation,
        words,
        number('steps'),
        withNetwork,
        seededRandom(seed + 1),
      );
      console.error(
        `Round ${round}: held-out loss ${result.lossBefore.toFixed(5)} → ${result.lossAfter.toFixed(5)}`,
      );
      return formatNetwork(ruleset, result.evaluation);
    });
    evaluation = parseNetwork(ruleset, file);
  }

  console.log(`Weights of the hand-written terms: ${evaluation.weights.join(', ')}`);
  if (values.install && withNetwork) {
    const base64 = Buffer.from(formatNetwork(ruleset, evaluation)).toString('base64');
    mkdirSync('web/engine/networks', { recursive: true });
    writeFileSync(
      `web/engine/networks/${info?.id}.ts`,
      `// Written by \`npm run train\`.\nconst base64: string =\n  '${base64}';\nexport default base64;\n`,
    );
  }
});
