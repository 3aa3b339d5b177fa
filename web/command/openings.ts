// `boardlore openings`: a book of balanced openings for the arena.
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { loadGame } from '../boardlore-engine.js';
import { fairOpenings } from './arena/openings.js';
import { whole } from './cli.js';
import { GAME_FORMS, readGameSpec } from './game-spec.js';

export function openingsCommand(): CommandUnknownOpts {
  return new Command('openings')
    .description('Prints balanced openings, one on each line, for the arena')
    .argument('<game>', GAME_FORMS)
    .option('--count <n>', 'each is good for two games', whole('--count'), 200)
    .option('--seed <n>', 'another gives other openings', whole('--seed', 0), 1)
    .action(async (spec, { count, seed }) => {
      const start = await loadGame(readGameSpec(spec));
      let found = 0;
      for await (const { moves } of fairOpenings(start, seed)) {
        console.log(moves.join(' '));
        if (++found === count) return;
      }
      console.error(`Only ${found} balanced openings were found.`);
      process.exitCode = 1;
    });
}
