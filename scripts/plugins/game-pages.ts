// Gives the site a page, a picture and a Ludii description for each game, and the land of its map.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Plugin, runnerImport } from 'vite';

type Lore = typeof import('../../web/app/lore/files.js');

/** Every game's page is this one, filled in. */
const TEMPLATE = 'game.html';

export function gamePages(alias: Record<string, string>): Plugin {
  let root = '';
  let loading: Promise<{ module: Lore }> | undefined;
  const lore = async (): Promise<Lore> =>
    (await (loading ??= runnerImport<Lore>(join(root, 'lore/files.ts'), { resolve: { alias } })))
      .module;

  return {
    name: 'game-pages',
    enforce: 'post',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: async (page, { path }) =>
      path === '/games.html' ? (await lore()).withGameIndex(page) : page,

    async generateBundle(_options, bundle) {
      const template = bundle[TEMPLATE];
      if (template?.type !== 'asset') return this.error(`The site has no ${TEMPLATE}.`);
      delete bundle[TEMPLATE];
      for (const [fileName, source] of await (await lore()).loreFiles(String(template.source))) {
        this.emitFile({ type: 'asset', fileName, source });
      }
    },

    configureServer(server) {
      let files: Promise<Map<string, string>> | undefined;
      const make = async (): Promise<Map<string, string>> => {
        const template = await readFile(join(root, TEMPLATE), 'utf8');
        return (await lore()).loreFiles(await server.transformIndexHtml(`/${TEMPLATE}`, template));
      };
      server.watcher.on('change', () => (files = loading = undefined));
      server.middlewares.use(({ url = '' }, response, next) => {
        const [, path] =
          /^\/(game-[\w-]+\.html|(?:pictures|figures)\/[\w-]+\.svg|ludii\/[\w-]+\.lud|map\.svg)/.exec(
            url,
          ) ?? [];
        if (!path) return next();
        (files ??= make()).then((made) => {
          if (!made.has(path)) return next();
          const type = path.endsWith('.svg')
            ? 'image/svg+xml'
            : `text/${path.endsWith('.lud') ? 'plain' : 'html'}; charset=utf-8`;
          response.writeHead(200, { ...server.config.server.headers, 'Content-Type': type });
          response.end(made.get(path));
        }, next);
      });
    },
  };
}
