// Lets the development server play by the tables that `npm run solve` has written.
import { existsSync, readdirSync } from 'node:fs';
import { type Plugin, normalizePath } from 'vite';
import { manifestPath } from '../../web/engine/exact/tables/folder-name.js';

/** `web/app/tables.ts` reads it. */
const NAME = 'boardlore-tables';

export function solvedTables(folder: string): Plugin {
  const solved = (): string[] =>
    (existsSync(folder) ? readdirSync(folder) : []).filter((game) =>
      existsSync(`${folder}/${manifestPath(game)}`),
    );
  return {
    name: 'solved-tables',
    apply: 'serve',
    transformIndexHtml: () => [{ tag: 'meta', attrs: { name: NAME, content: solved().join(' ') } }],
    configureServer(server) {
      // Vite serves the files of the checkout under `/@fs`, with ranges.
      const served = encodeURI(`/@fs/${normalizePath(folder).replace(/^\//, '')}/`);
      server.middlewares.use((request, _response, next) => {
        request.url = request.url?.replace(/^\/tables\//, () => served);
        next();
      });
    },
  };
}
