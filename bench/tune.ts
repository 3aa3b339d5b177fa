// `npm run tune`: fits the search's settings to a game by self-play.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadGame } from '../web/boardlore-engine.js';
import { TERMS } from '../web/engine/evaluation/evaluators.js';
import { profileOf } from '../web/engine/search/profiles.js';
import { kernelOf } from '../web/engine/rules/families/index.js';
import { handWritten } from '../web/engine/rules/encode.js';
import { parseEvaluation } from '../web/engine/evaluation/file.js';
import { UsageError, runCommand, showProgress, wholeNumber } from '../web/command/cli.js';
import { pairOfGames, tune } from './train/tuner.js';

const HELP = `npm run tune -- GAME [options]

Prints the game's row of TUNING in web/engine/rules/families/weights.ts, before and after; assembly/search/tuning.ts
names the settings. The game's network plays, if it has one.

  --pairs N   of games (2000)
  --nodes N   for each move (4000)
  --seed N    (1)`;

const OPTIONS = {
  pairs: { type: 'string', default: '2000' },
  nodes: { type: 'string', default: '4000' },
  seed: { type: 'string', default: '1' },
  help: { type: 'boolean' },
} as const;

const REPORT_PAIRS = 50;

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const [id] = positionals;
  if (!id) throw new UsageError('Name a game; --help says how.');
  const game = await loadGame(id);
  const { ruleset } = game;
  const hasNetwork = profileOf(game).evaluator !== TERMS;
  const evaluation = hasNetwork
    ? parseEvaluation(ruleset, readFileSync(`web/engine/evaluation/networks/${id}.bin`))
    : handWritten(ruleset);
  const task = {
    start: kernelOf(ruleset).tuning(hasNetwork),
    pairs: wholeNumber('--pairs', values.pairs),
    seed: wholeNumber('--seed', values.seed),
  };
  const contest = await pairOfGames(game, evaluation, wholeNumber('--nodes', values.nodes));
  const tuned = tune(contest, task, (pair, settings) => {
    if (pair % REPORT_PAIRS === 0)
      showProgress(`Pair ${pair}: ${settings.map((value) => value.toFixed(1)).join(', ')}`);
  });
  showProgress('');
  console.log(`[${task.start.join(', ')}] → [${tuned.join(', ')}]`);
});
