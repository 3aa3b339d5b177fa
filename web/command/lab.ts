// `npm run lab`: games played against themselves, and what that shows.
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { type Surveyed, surveysAsCsv } from '../lab/csv.js';
import { ENGINE_PLAY, RANDOM_PLAY, RECONSTRUCTIONS } from '../lab/defaults.js';
import type { Settings } from '../lab/defaults.js';
import { PLAYER_FORMS, parsePlayer } from '../lab/players.js';
import { type GameSpec, createEngine, loadGame } from '../boardlore-engine.js';
import { UsageError, invocation, runCommand, showProgress, wholeNumber } from './cli.js';
import { GAME_FORMS, readGameSpec } from './game-spec.js';
import { surveysAsTable } from './lab/table.js';

const HELP = `${invocation('lab')} [GAME…] [options]

A game is ${GAME_FORMS}.
Without one, it takes the ten reconstructions of Sahmatloudi.

  --player P       ${PLAYER_FORMS} (random)
  --games N        for each (${RANDOM_PLAY.games} at random, else ${ENGINE_PLAY.games})
  --max-turns N    a longer game counts as unfinished (${ENGINE_PLAY.maxTurns})
  --seed N         the same seed gives the same figures (${ENGINE_PLAY.seed})
  --concurrency N  games at a time (one for each core)
  --format F       table, csv or json (table)`;

const OPTIONS = {
  player: { type: 'string', default: 'random' },
  games: { type: 'string' },
  'max-turns': { type: 'string', default: String(ENGINE_PLAY.maxTurns) },
  seed: { type: 'string', default: String(ENGINE_PLAY.seed) },
  concurrency: { type: 'string', default: String(availableParallelism()) },
  format: { type: 'string', default: 'table' },
  help: { type: 'boolean' },
} as const;

const FORMATS = new Map<string, (surveys: readonly Surveyed[]) => string>([
  ['table', surveysAsTable],
  ['csv', surveysAsCsv],
  ['json', (surveys) => JSON.stringify(surveys, undefined, 2)],
]);

/** After an interrupt, the figures so far of the games that have any. */
async function surveyAll(
  specs: readonly GameSpec[],
  settings: Settings,
  workers: number,
  signal: AbortSignal,
): Promise<Surveyed[]> {
  const player = parsePlayer(settings.player);
  if (!player) throw new UsageError(`--player is like ${PLAYER_FORMS}, not "${settings.player}".`);
  const starts = await Promise.all(specs.map((spec) => loadGame(spec)));
  const engine = await createEngine();
  const played = starts.map(() => 0);
  const surveys = starts.map(async (start, index) => {
    const onProgress = ({ games: count }: { games: number }): void => {
      played[index] = count;
      const sum = played.reduce((a, b) => a + b);
      if (process.stderr.isTTY) showProgress(`${sum} of ${starts.length * settings.games} games`);
    };
    const result = await engine
      .survey(start, { ...settings, player, workers, signal, onProgress })
      .catch((error: unknown) => (signal.aborted ? undefined : Promise.reject(error)));
    const { name } = start.ruleset;
    return result ? [{ name, player: settings.player, maxTurns: settings.maxTurns, result }] : [];
  });
  const done = await Promise.all(surveys).finally(() => engine.dispose());
  showProgress('');
  return done.flat();
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return console.log(HELP);
  const workers = wholeNumber('--concurrency', values.concurrency);
  const format = FORMATS.get(values.format);
  if (!format) throw new UsageError(`--format is table, csv or json, not "${values.format}".`);
  const { player } = values;
  const usual = player === 'random' ? RANDOM_PLAY : ENGINE_PLAY;
  const settings = {
    player,
    games: wholeNumber('--games', values.games ?? String(usual.games)),
    maxTurns: wholeNumber('--max-turns', values['max-turns']),
    seed: wholeNumber('--seed', values.seed, 0),
  };
  const specs = positionals.length ? positionals.map(readGameSpec) : RECONSTRUCTIONS;
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupt.abort());
  const surveys = await surveyAll(specs, settings, workers, interrupt.signal);
  if (surveys.length) console.log(format(surveys));
  if (interrupt.signal.aborted) process.exitCode = 130;
});
