// Builds `lib/`, the npm package: modules for bundlers and Node, their types, and the command.
import { execSync } from 'node:child_process';
import { appendFileSync, copyFileSync } from 'node:fs';
import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { TARGET } from './browsers.js';
import { type Inputs, noteModules } from './incremental.js';

export async function buildLib(inputs: Inputs): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [noteModules(inputs)],
    build: {
      outDir: 'lib',
      target: TARGET,
      minify: false,
      license: { fileName: 'LICENSES.md' },
      lib: {
        entry: {
          boardlore: 'web/boardlore.ts',
          'boardlore-engine': 'web/boardlore-engine.ts',
          command: 'web/command/main.ts',
        },
        formats: ['es'],
      },
      // Bundled, Lit could not be imported in Node.
      rolldownOptions: {
        external: [
          /^node:/,
          ...Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`)),
        ],
        output: { chunkFileNames: 'parts/[name].js' },
      },
    },
  });
  // Not through npx, which would inherit the flags of a global install.
  execSync('node node_modules/typescript/bin/tsc -p tsconfig.types.json', {
    stdio: ['ignore', 2, 2],
  });
  copyFileSync('web/frameworks.d.ts', 'lib/types/web/frameworks.d.ts');
  appendFileSync('lib/types/web/boardlore.d.ts', "import './frameworks.js';\n");
  execSync(
    'node node_modules/@custom-elements-manifest/analyzer/cem.js analyze --quiet --litelement --globs web/elements/board-game.ts --outdir lib',
    {
      stdio: ['ignore', 2, 2],
    },
  );
}
