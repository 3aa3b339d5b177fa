// What is built. The compiler and the bundler take seconds to load, so only a step that runs loads one.
import { BENCHMARK_STEPS, ENGINE_STEPS } from './build-engine.js';
import { type Inputs, type Step, noteModules, runIfStale } from './incremental.js';

const addAll = (inputs: Inputs, ...paths: string[]): void =>
  paths.forEach((path) => inputs.add(path));

/** In the order in which they need each other. */
const TARGETS: Readonly<Record<string, Step>> = {
  dist: {
    output: 'dist',
    async run(inputs) {
      addAll(inputs, 'scripts', 'web/frame');
      await (await import('./build-dist.js')).buildDist('web/boardlore.ts', 'dist', inputs);
      const { buildAllInOne, buildFrame } = await import('./build-standalone.js');
      await buildAllInOne('web/boardlore.ts', 'dist', inputs);
      await buildFrame('dist', inputs);
    },
  },
  lib: {
    output: 'lib',
    async run(inputs) {
      addAll(inputs, 'scripts', 'web', 'package-lock.json', 'tsconfig.types.json');
      await (await import('./build-lib.js')).buildLib(inputs);
    },
  },
  site: {
    output: 'site',
    async run(inputs) {
      addAll(inputs, 'scripts', 'web', 'dist', 'package-lock.json', 'vite.config.ts');
      await (await import('vite')).build({ logLevel: 'warn', plugins: [noteModules(inputs)] });
    },
  },
};

/** The steps of each target, besides the engine's. */
const NEEDS: Readonly<Record<string, readonly string[]>> = {
  bench: Object.keys(BENCHMARK_STEPS),
  dist: ['dist'],
  lib: [...Object.keys(BENCHMARK_STEPS), 'lib'],
  site: [...Object.keys(BENCHMARK_STEPS), 'dist', 'site'],
};

/** Builds the engine, and the targets that are named. */
export async function build(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(NEEDS, name));
  if (unknown) throw new Error(`There is no target "${unknown}".`);
  const wanted = names.flatMap((name) => NEEDS[name] ?? []);
  const targets = Object.entries({ ...BENCHMARK_STEPS, ...TARGETS }).filter(([name]) =>
    wanted.includes(name),
  );
  const settings = process.env['BOARDLORE_WASM_NAMES'] ?? '';
  for (const [name, step] of [...Object.entries(ENGINE_STEPS), ...targets])
    await runIfStale(name, step, settings);
}
