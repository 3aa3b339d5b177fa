// `npm run lab:store`: renews the results and the example games that the site comes with.
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { UsageError, runCommand } from '../web/command/cli.js';
import { ENGINE_PLAY, RANDOM_PLAY, RECONSTRUCTIONS } from '../web/lab/defaults.js';
import { parsePlayer } from '../web/lab/players.js';
import type { StoredSet } from '../web/app/lab/stored.js';
import { createEngine, games, loadGame } from '../web/boardlore-engine.js';
import { exampleGames } from './example-games.js';

const RESULTS = 'web/app/lab/results.json';
const EXAMPLES = 'web/app/lore/examples.json';
const ALL = games.map(({ id }) => id);
const WANTED = [
  { settings: RANDOM_PLAY, ids: RECONSTRUCTIONS },
  { settings: ENGINE_PLAY, ids: ALL },
];

/** `name` is a game's id or a family. */
function idsOf(name: string): string[] {
  const named = games.filter(({ id, ruleset }) => [id, ruleset.family].includes(name));
  if (!named.length) throw new UsageError(`There is no game or family "${name}".`);
  return named.map(({ id }) => id);
}

const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(7)) : value;

/** The file is written after each game, so an interruption keeps what is done. */
async function storeResults(renewed: readonly string[]): Promise<void> {
  const old = JSON.parse(readFileSync(RESULTS, 'utf8')) as StoredSet[];
  const sets = WANTED.map(({ settings, ids }) => {
    const kept = old.find((set) => JSON.stringify(set.settings) === JSON.stringify(settings));
    return { settings, results: { ...kept?.results }, ids };
  });
  const engine = await createEngine();
  for (const { settings, results, ids } of sets) {
    const options = { player: parsePlayer(settings.player), workers: availableParallelism() };
    for (const id of ids.filter((each) => renewed.includes(each))) {
      results[id] = await engine.survey(await loadGame(id), { ...settings, ...options });
      const stored: StoredSet[] = sets.map((set) => ({
        settings: set.settings,
        results: set.results,
      }));
      writeFileSync(RESULTS, `${JSON.stringify(stored, rounded)}\n`);
      console.log(`${id}, ${settings.player}`);
    }
  }
  engine.dispose();
}

await runCommand(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  const ids = positionals.length ? positionals.flatMap(idsOf) : ALL;
  await storeResults(ids);
  const examples: unknown = {
    ...JSON.parse(readFileSync(EXAMPLES, 'utf8')),
    ...(await exampleGames(ids)),
  };
  writeFileSync(EXAMPLES, `${JSON.stringify(examples, undefined, 1)}\n`);
});
