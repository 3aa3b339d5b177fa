// Builds what is delivered: `dist`, the script for any page; `lib`, the npm package; and `site`.
import { execSync } from 'node:child_process';
import { build } from 'vite';

const TARGETS: Record<string, () => Promise<unknown>> = {
  dist: () =>
    build({
      configFile: false,
      logLevel: 'warn',
      build: {
        outDir: 'dist',
        target: 'es2022',
        lib: { entry: 'web/boardlore.ts', formats: ['es'] },
        rolldownOptions: {
          // Keeps all that the first move needs in the one file.
          preserveEntrySignatures: 'allow-extension',
          output: {
            entryFileNames: 'boardlore.js',
            chunkFileNames: 'extras/[name]-[hash].js',
            minify: true,
          },
        },
      },
    }),

  async lib() {
    await build({
      configFile: false,
      logLevel: 'warn',
      build: {
        outDir: 'lib',
        target: 'es2022',
        minify: false,
        lib: { entry: ['web/boardlore.ts', 'web/boardlore-engine.ts'], formats: ['es'] },
        // Bundled, Lit could not be imported in Node.
        rolldownOptions: {
          external: /^(lit|comlink|@assemblyscript\/loader)\b/,
          output: { chunkFileNames: 'parts/[name].js' },
        },
      },
    });
    execSync('npx tsc -p tsconfig.types.json', { stdio: ['ignore', 2, 2] });
    execSync(
      'npx cem analyze --quiet --litelement --globs web/elements/board-game.ts --outdir lib',
      { stdio: ['ignore', 2, 2] },
    );
  },

  site: () => build({ logLevel: 'warn' }),
};

for (const name of process.argv.slice(2)) {
  const target = TARGETS[name];
  if (!target) throw new Error(`There is no target "${name}".`);
  await target();
}
