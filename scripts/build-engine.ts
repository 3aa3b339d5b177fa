// The modules behind the "imports" of package.json.
import { writeFile } from 'node:fs/promises';
import { deflateRawSync } from 'node:zlib';
import { buildLoaders } from './build-loaders.js';
import type { BundleOptions } from './bundle.js';
import type { Target } from './compile-wasm.js';
import type { Inputs, Step } from './incremental.js';

function dataModule(
  name: string,
  make: (inputs: Inputs) => Promise<unknown>,
): Record<string, Step> {
  const output = `build/${name}.js`;
  const run = async (inputs: Inputs): Promise<void> => {
    inputs.add('scripts/build-engine.ts');
    await writeFile(output, `export default ${JSON.stringify(await make(inputs))};\n`);
  };
  return { [name]: { output, run } };
}

function wasm(
  name: string,
  entry: string,
  target: Target,
  pack: (bytes: Uint8Array) => Uint8Array = (bytes) => bytes,
): Record<string, Step> {
  return dataModule(name, async (inputs) => {
    const { compileWasm } = await import('./compile-wasm.js');
    return Buffer.from(pack(await compileWasm(entry, target, inputs))).toString('base64');
  });
}

function worker(name: string, entry: string, options: BundleOptions = {}): Record<string, Step> {
  return dataModule(name, async (inputs) =>
    (await import('./bundle.js')).bundleScript(entry, { ...options, inputs }),
  );
}

/** The games whose levels below 10 play with a network. */
async function levelNetworks(inputs: Inputs): Promise<string[]> {
  inputs.add('web/engine/search/profiles.ts');
  const { games, loadGame } = await import('../web/boardlore-engine.js');
  const { NETWORK } = await import('../web/engine/evaluation/evaluators.js');
  const { profileOf } = await import('../web/engine/search/profiles.js');
  const ids: string[] = [];
  for (const { id } of games)
    if (profileOf(await loadGame(id)).levelEvaluator === NETWORK) ids.push(id);
  return ids;
}

export const ENGINE_STEPS: Readonly<Record<string, Step>> = {
  // This one is in the first download, and gzip finds little to pack in Base64.
  ...wasm('wasm', 'assembly/index.ts', 'release', (bytes) =>
    deflateRawSync(bytes, { level: 9, memLevel: 9 }),
  ),
  ...wasm('endgames-wasm', 'assembly/endgames/index.ts', 'release'),
  ...wasm('solver-wasm', 'assembly/solve/index.ts', 'solver'),
  ...worker('worker-source', 'web/engine/search/worker.ts'),
  ...worker('solver-source', 'web/engine/exact/solver/worker.ts'),
  ...worker('survey-source', 'web/engine/survey/worker.ts'),
  // The page has the WASM module already, and puts it in front of this script.
  ...worker('collection-source', 'web/records/collection/worker.ts', {
    external: ['#wasm'],
    output: { globals: { '#wasm': 'WASM' } },
  }),
  books: buildLoaders('books'),
  networks: buildLoaders('networks'),
  patterns: buildLoaders('patterns'),
  // This one runs the engine, so it comes last.
  ...dataModule('level-networks', levelNetworks),
};

/** Only the benchmark needs these. */
export const BENCHMARK_STEPS: Readonly<Record<string, Step>> = {
  ...wasm('scalar-wasm', 'assembly/index.ts', 'scalar'),
  ...worker('wasm-bench-source', 'web/benchmark/wasm-worker.ts'),
  ...worker('typescript-bench-source', 'web/benchmark/typescript/worker.ts', { inlineEnums: true }),
};
