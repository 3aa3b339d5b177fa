// Makes the modules behind the "imports" of package.json.
import { mkdir, writeFile } from 'node:fs/promises';
import { buildBooks } from './build-books.js';
import { buildNetworks } from './build-networks.js';
import { bundleScript } from './bundle.js';
import { compileEndgames, compileSolver, compileWasm } from './compile-wasm.js';
import { packBinary } from './pack-binary.js';

async function writeModule(name: string, text: string): Promise<void> {
  await mkdir('build', { recursive: true });
  await writeFile(`build/${name}.js`, `export default ${JSON.stringify(text)};\n`);
}

const parts = process.argv.slice(2);
if (parts.includes('wasm')) await writeModule('wasm', packBinary(await compileWasm('release')));
if (parts.includes('worker-source'))
  await writeModule('worker-source', await bundleScript('web/engine/search/worker.ts'));
if (parts.includes('endgames-wasm'))
  await writeModule('endgames-wasm', packBinary(await compileEndgames()));
if (parts.includes('solver-wasm'))
  await writeModule('solver-wasm', packBinary(await compileSolver()));
if (parts.includes('solver-source'))
  await writeModule('solver-source', await bundleScript('web/engine/exact/solver/worker.ts'));
if (parts.includes('books')) await buildBooks();
if (parts.includes('networks')) await buildNetworks('networks');
if (parts.includes('patterns')) await buildNetworks('patterns', '-patterns');
if (parts.includes('survey-source'))
  await writeModule('survey-source', await bundleScript('web/engine/survey/worker.ts'));
