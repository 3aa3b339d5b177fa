// The site. It imports the package by its public names, as any user would.
import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { TARGET } from './scripts/browsers.js';
import { gamePages } from './scripts/plugins/game-pages.js';
import { offline } from './scripts/plugins/offline.js';
import { solvedTables } from './scripts/plugins/solved-tables.js';
import { ISOLATION_HEADERS as headers } from './web/app/isolation.js';

const here = (path: string): string => resolve(import.meta.dirname, path);

export const alias = {
  'boardlore/package.json': here('package.json'),
  'boardlore/engine': here('web/boardlore-engine.ts'),
  boardlore: here('web/boardlore.ts'),
};

export default defineConfig({
  root: here('web/app'),
  base: './',
  appType: 'mpa',
  // The embed page's snippet points here.
  publicDir: here('dist'),
  resolve: { alias },
  plugins: [gamePages(alias), solvedTables(here('runs/tables')), offline(here('web/app'))],
  server: { headers },
  preview: { headers },
  build: {
    outDir: here('site'),
    emptyOutDir: true,
    target: TARGET,
    license: { fileName: 'assets/LICENSES.md' },
    rolldownOptions: {
      input: readdirSync(here('web/app')).flatMap((name) =>
        name.endsWith('.html') ? here(`web/app/${name}`) : [],
      ),
    },
  },
});
