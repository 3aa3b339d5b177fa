import { build } from 'vite';
import { TARGET } from './browsers.js';
import { type Inputs, noteModules } from './incremental.js';
import { extrasAsFunctions } from './plugins/extras.js';
import { minifiedStyles } from './plugins/styles.js';

/** Builds the script for any page: `boardlore.js`, and in `extras/` what it loads on demand. */
export async function buildDist(
  entry: string,
  outDir: string,
  inputs: Inputs = new Set(),
): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [noteModules(inputs), minifiedStyles(), extrasAsFunctions()],
    build: {
      outDir,
      emptyOutDir: true,
      target: TARGET,
      // Minifying drops the libraries' notices, which their licences ask us to pass on.
      license: { fileName: 'LICENSES.md' },
      lib: { entry, formats: ['es'] },
      rolldownOptions: {
        // Keeps all that the first move needs in the one file.
        preserveEntrySignatures: 'allow-extension',
        output: {
          entryFileNames: 'boardlore.js',
          chunkFileNames: 'extras/[name]-[hash].js',
          minify: true,
          comments: false,
        },
      },
    },
  });
}
