// `npm run solve:train`: fits a game's pattern network to exact values.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadGame } from '../web/boardlore-engine.js';
import { handWritten, parseNetwork } from '../web/engine/evaluation/network-file.js';
import { hasPatterns, indexPatterns } from '../web/engine/evaluation/pattern-index.js';
import { BUCKETS } from '../web/engine/evaluation/patterns.js';
import { UsageError, runCommand, wholeNumber } from '../web/command/cli.js';
import { seededRandom } from './random.js';
import { attempt } from '../web/command/solve/file-store.js';
import { PatternFit, samplesOf } from './solve/pattern-fit.js';
import { RECORD_BYTES } from './solve/samples.js';
import { formatNetwork } from './train/network-rows.js';

const HELP = `npm run solve:train -- GAME [options]

  --values FILE  from npm run solve:export (runs/export-GAME/values.bin)
  --from FILE    start from a pattern network, which may be another game's
  --passes N     over the values (4)
  --seed N       (1)
  --out FILE     (web/engine/evaluation/patterns/GAME.bin, which the next build ships)`;

const OPTIONS = {
  values: { type: 'string' },
  from: { type: 'string' },
  passes: { type: 'string', default: '4' },
  seed: { type: 'string', default: '1' },
  out: { type: 'string' },
  help: { type: 'boolean' },
} as const;

const HELD_OUT_SHARE = 0.02;
/** Exact values tell no win from a quicker one, so the hand-written terms keep this much of a say. */
const TERM_SHARE = 0.25;

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const [id = ''] = positionals;
  const { ruleset } = await loadGame(id);
  if (!hasPatterns(ruleset))
    throw new UsageError(
      `Patterns are for the board of three squares, which ${ruleset.name} lacks.`,
    );
  const index = indexPatterns(ruleset);
  const {
    values: path = `runs/export-${id}/values.bin`,
    out = `web/engine/evaluation/patterns/${id}.bin`,
    from,
  } = values;
  const records = attempt('read', path, () => readFileSync(path));
  const count = records.length / RECORD_BYTES;
  if (!Number.isInteger(count) || count < 2) throw new UsageError(`${path} is no file of values.`);
  const other = from && attempt('read', from, () => parseNetwork(undefined, readFileSync(from)));
  const start = other ? new Int8Array(Int32Array.from(other.network).buffer) : undefined;
  if (start && start.length !== (BUCKETS + index.rowCount) * index.width)
    throw new UsageError(`${from} has other patterns than ${ruleset.name}.`);

  const fit = new PatternFit(index, seededRandom(wholeNumber('--seed', values.seed, 0)), start);
  const samples = samplesOf(index, records);
  const among = Math.floor(count * (1 - HELD_OUT_SHARE));
  const before = fit.loss(samples, among);
  fit.learn(samples, among, among * wholeNumber('--passes', values.passes));
  const file = formatNetwork(ruleset, {
    weights: handWritten(ruleset).weights.map((weight) => Math.round(weight * TERM_SHARE)),
    network: new Int32Array(fit.toBytes().buffer),
  });
  attempt('write', out, () => writeFileSync(out, file));
  console.log(
    `${out}: held-out loss ${before.toFixed(4)} → ${fit.loss(samples, among).toFixed(4)}`,
  );
});
