// Builds what is delivered: `dist`, the script for any page; `lib`, the npm package; and `site`.
import { execSync } from 'node:child_process';
import { appendFileSync, copyFileSync } from 'node:fs';
import { build } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { TARGET } from './browsers.js';
import { buildDist } from './build-dist.js';
import { buildAllInOne, buildFrame } from './build-standalone.js';
import { installedCommand } from './plugins/command.js';

const OUTPUTS: Record<string, () => Promise<unknown>> = {
  async dist() {
    await buildDist('web/boardlore.ts', 'dist');
    await buildAllInOne('web/boardlore.ts', 'dist');
    await buildFrame('dist');
  },

  async lib() {
    await build({
      configFile: false,
      logLevel: 'warn',
      plugins: [installedCommand()],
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
    execSync('npx tsc -p tsconfig.types.json', { stdio: ['ignore', 2, 2] });
    copyFileSync('web/frameworks.d.ts', 'lib/types/web/frameworks.d.ts');
    appendFileSync('lib/types/web/boardlore.d.ts', "import './frameworks.js';\n");
    execSync(
      'npx cem analyze --quiet --litelement --globs web/elements/board-game.ts --outdir lib',
      { stdio: ['ignore', 2, 2] },
    );
  },

  site: () => build({ logLevel: 'warn' }),
};

for (const name of process.argv.slice(2)) {
  const target = OUTPUTS[name];
  if (!target) throw new Error(`There is no target "${name}".`);
  await target();
}
