// `npm run solve:train`: fits a game's pattern network to exact values.
import { readFileSync, writeFileSync } from 'node:fs';
import { Command } from '@commander-js/extra-typings';
import { loadGame } from '../web/boardlore-engine.js';
import { UsageError, runProgram, whole } from '../web/command/cli.js';
import { attempt } from '../web/command/attempt.js';
import { formatEvaluation } from '../web/engine/evaluation/file.js';
import { RECORD_BYTES } from './solve/samples.js';
import { BATCH } from './train/descent.js';
import { describeFit, fit } from './train/fit.js';
import { readNetwork } from './train/network-rows.js';
import { patternModel } from './train/patterns.js';
import { episodesOfValues } from './train/samples.js';

const program = new Command('npm run solve:train --')
  .argument('<game>')
  .option('--values <file>', 'from npm run solve:export (runs/export-GAME/values.bin)')
  .option('--from <file>', "start from a pattern network, which may be another game's")
  .option('--passes <n>', 'over the values', whole('--passes'), 4)
  .option('--seed <n>', '', whole('--seed', 0), 1)
  .option('--out <file>', '(web/engine/evaluation/patterns/GAME.bin, which the next build ships)')
  .action(async (id, { from, passes, seed, ...paths }) => {
    const game = await loadGame(id);
    const model = patternModel(game, from ? readNetwork(from) : undefined);
    const {
      values = `runs/export-${id}/values.bin`,
      out = `web/engine/evaluation/patterns/${id}.bin`,
    } = paths;
    const records = attempt('read', values, () => readFileSync(values));
    if (records.length % RECORD_BYTES) throw new UsageError(`${values} is no file of values.`);
    const steps = Math.ceil((passes * records.length) / RECORD_BYTES / BATCH);
    const fitted = await fit(model, episodesOfValues(records), { steps, seed, threads: 1 });
    attempt('write', out, () =>
      writeFileSync(out, formatEvaluation(game.ruleset, fitted.evaluation)),
    );
    console.log(`${out}: ${describeFit(fitted)}`);
  });

await runProgram(program);
