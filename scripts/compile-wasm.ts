import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import asc from 'assemblyscript/asc';
import binaryen from 'assemblyscript/binaryen';
import type { Inputs } from './incremental.js';

/** Those of `asconfig.json`. `checked` asserts the kernels' invariants at every node, and keeps its names. */
export type Target = 'release' | 'scalar' | 'checked' | 'solver';

/** Function names make a profile readable, and the download larger. */
const keepNames = process.env['BOARDLORE_WASM_NAMES'] === '1';

/** The engine's search can be suspended, except in the checked build. */
export async function compileWasm(
  entry: string,
  target: Target,
  inputs: Inputs = new Set(),
): Promise<Uint8Array> {
  inputs.add('scripts/compile-wasm.ts').add('node_modules/assemblyscript/package.json');
  const binary = await compile(entry, target, inputs);
  const isSuspendable = entry === 'assembly/index.ts' && target !== 'checked';
  return isSuspendable ? makeSuspendable(binary, target) : binary;
}

async function compile(entry: string, target: Target, inputs: Inputs): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const flags = ['--target', target, '--outFile', 'engine.wasm', ...(keepNames ? ['--debug'] : [])];
  const { error, stderr } = await asc.main([entry, ...flags], {
    readFile: (name, base) => {
      const file = target === 'scalar' ? name.replace(/lanes\.ts$/, 'lanes-scalar.ts') : name;
      inputs.add(resolve(base, file));
      return readFile(resolve(base, file), 'utf8').catch(() => null);
    },
    writeFile: (_name, contents) => {
      if (contents instanceof Uint8Array) binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${entry} did not compile:\n${stderr.toString()}`);
  return binary;
}

/** Lets the host suspend a search inside `poll`. Only the functions that can reach it change. */
function makeSuspendable(binary: Uint8Array, target: Target): Uint8Array {
  const { Features } = binaryen;
  const module = binaryen.readBinary(binary);
  const features =
    Features.MutableGlobals |
    Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.SignExt |
    Features.NontrappingFPToInt;
  module.setFeatures(target === 'release' ? features | Features.SIMD128 : features);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setDebugInfo(keepNames);
  binaryen.setPassArgument('asyncify-imports', 'control.poll');
  module.runPasses(['asyncify']);
  module.optimize();
  // The most used get the shortest numbers.
  module.runPasses(['reorder-functions', 'reorder-globals']);
  if (!module.validate()) throw new Error('The suspendable module is not valid WASM.');
  const result = module.emitBinary();
  module.dispose();
  return result;
}
