// The package's `boardlore` command. Each of its subcommands is also the npm script of that name.
import manifest from '../../package.json' with { type: 'json' };
import { UsageError, formatTable, markInstalled, runCommand } from './cli.js';

const COMMANDS = new Map<string, readonly [summary: string, run: () => Promise<unknown>]>([
  ['ugi', ['The engine on standard input and output', () => import('./ugi.js')]],
  ['bench', ['How fast and how small the engine is', () => import('./bench.js')]],
  ['arena', ['A match between two engines', () => import('./arena.js')]],
  ['solve', ['The value of a mill game with perfect play', () => import('./solve.js')]],
  ['lab', ['What self-play shows about a game', () => import('./lab.js')]],
]);

const HELP = `boardlore COMMAND [arguments]

${formatTable(Array.from(COMMANDS, ([name, [summary]]) => ['', name, summary]))}

"boardlore COMMAND --help" says more.`;

markInstalled();
// A subcommand reads its arguments as if it had been started by itself.
const [name = '--help'] = process.argv.splice(2, 1);
const [, run] = COMMANDS.get(name) ?? [];

// Not awaited: the subcommands' files may import what the build has put into this one.
void runCommand(async () => {
  if (run) await run();
  else if (name === '--version') console.log(manifest.version);
  else if (['--help', '-h', 'help'].includes(name)) console.log(HELP);
  else
    throw new UsageError(`There is no command "${name}". Try ${[...COMMANDS.keys()].join(', ')}.`);
});
