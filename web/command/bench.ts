// `boardlore bench`: the benchmark suite in a terminal.
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import type { BenchOptions, CheckoutTools } from './bench/run.js';
import { whole } from './cli.js';

export function benchCommand(tools?: CheckoutTools): CommandUnknownOpts {
  return new Command('bench')
    .description('How fast the engine is in WASM, beside TypeScript, without SIMD, and on threads')
    .argument('[games...]', 'their ids (default: the two founding games)')
    .option(
      '--beside <list>',
      'all, none, or any of typescript, scalar, one-thread, uninterrupted (a search that cannot be stopped) and node (Chromium beside Node)',
      'typescript,scalar,one-thread',
    )
    .option('--seconds <n>', 'for all the measuring together', whole('--seconds'), 60)
    .option(
      '--repeats <n>',
      'just this many samples of each; an interval needs 6',
      whole('--repeats'),
    )
    .option('--json', 'print the result as JSON, and the rows on standard error')
    .option(
      '--compare <files...>',
      'measure nothing, but compare two such files, before and after; the status is 1 if the second is slower',
    )
    .option('--build <folder>', "another checkout, whose search takes turns with this one's")
    .option('--ludii <command>', 'takes "playouts GAME SECONDS" and prints "turns/s N"')
    .option('--weakmind <program>', 'compared in sahmatloudi')
    .option('--sanmill <program>', 'compared in nine-mens-morris')
    .option('--soak <n>', 'also play this many games, and watch the memory', whole('--soak'))
    .option('--page', 'also measure what boards cost a page in Chromium')
    .action(async (games, options: BenchOptions) => {
      // The other subcommands need neither the suite's code nor its second build.
      if (options.compare)
        (await import('./bench/compare-files.js')).compareFiles(options.compare, options.json);
      else await (await import('./bench/run.js')).runBench(games, options, tools);
    });
}
