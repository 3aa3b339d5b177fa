// `boardlore lab`: games played against themselves, and what that shows.
import { availableParallelism } from 'node:os';
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { type Surveyed, surveysAsCsv } from '../lab/csv.js';
import { ENGINE_PLAY, RANDOM_PLAY, RECONSTRUCTIONS } from '../lab/defaults.js';
import type { Settings } from '../lab/defaults.js';
import { PLAYER_FORMS, parsePlayer } from '../lab/players.js';
import { type GameSpec, createEngine, loadGame } from '../boardlore-engine.js';
import { UsageError, showProgress, whole } from './cli.js';
import { GAME_FORMS, readGameSpec } from './game-spec.js';
import { surveysAsTable } from './lab/table.js';

interface Options extends Omit<Settings, 'games'> {
  readonly games?: number;
  readonly concurrency: number;
  readonly format: string;
}

export function labCommand(): CommandUnknownOpts {
  const usualGames = `${RANDOM_PLAY.games} at random, else ${ENGINE_PLAY.games}`;
  return new Command('lab')
    .description('What self-play shows about a game')
    .argument('[games...]', `each ${GAME_FORMS} (default: the ten reconstructions of Sahmatloudi)`)
    .option('--player <player>', PLAYER_FORMS, 'random')
    .option('--games <n>', `for each (default: ${usualGames})`, whole('--games'))
    .option(
      '--max-turns <n>',
      'a longer game counts as unfinished',
      whole('--max-turns'),
      ENGINE_PLAY.maxTurns,
    )
    .option(
      '--seed <n>',
      'the same seed gives the same figures',
      whole('--seed', 0),
      ENGINE_PLAY.seed,
    )
    .option('--concurrency <n>', 'games at a time', whole('--concurrency'), availableParallelism())
    .option('--format <format>', 'table, csv or json', 'table')
    .action(printSurveys);
}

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
    const rules = specs[index] ?? start.ruleset;
    return result
      ? [{ name, player: settings.player, maxTurns: settings.maxTurns, result, rules }]
      : [];
  });
  const done = await Promise.all(surveys).finally(() => engine.dispose());
  showProgress('');
  return done.flat();
}

async function printSurveys(names: string[], options: Options): Promise<void> {
  const format = FORMATS.get(options.format);
  if (!format) throw new UsageError(`--format is table, csv or json, not "${options.format}".`);
  const { player, maxTurns, seed, concurrency: workers } = options;
  const { games = (player === 'random' ? RANDOM_PLAY : ENGINE_PLAY).games } = options;
  const settings = { player, games, maxTurns, seed };
  const specs = names.length ? names.map(readGameSpec) : RECONSTRUCTIONS;
  const interrupt = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interrupt.abort());
  const surveys = await surveyAll(specs, settings, workers, interrupt.signal);
  if (surveys.length) console.log(format(surveys));
  if (interrupt.signal.aborted) process.exitCode = 130;
}
