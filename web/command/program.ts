// The package's `boardlore` command. Each of its subcommands is also the npm script of that name.
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import manifest from '../../package.json' with { type: 'json' };
import { arenaCommand } from './arena.js';
import { benchCommand } from './bench.js';
import { labCommand } from './lab.js';
import { ludCommand } from './lud.js';
import { openingsCommand } from './openings.js';
import { solveCommand } from './solve.js';
import { ugiCommand } from './ugi.js';

export function boardloreProgram(): CommandUnknownOpts {
  return new Command('boardlore')
    .version(manifest.version)
    .addCommand(ugiCommand())
    .addCommand(benchCommand())
    .addCommand(arenaCommand())
    .addCommand(openingsCommand())
    .addCommand(solveCommand())
    .addCommand(labCommand())
    .addCommand(ludCommand());
}
