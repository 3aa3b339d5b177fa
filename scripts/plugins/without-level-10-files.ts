// Many content systems take files of at most 2 MB. So the script that holds everything leaves out
// the books, the patterns and the networks that only level 10 needs. Play goes on without them.
import type { Plugin } from 'vite';
import { NETWORKS_OF_LEVELS } from '../../web/app/offline-files.js';

const networks = NETWORKS_OF_LEVELS.map(
  (id) =>
    `'${id}': () => import('${process.cwd().replaceAll('\\', '/')}/build/networks/${id}-network.js')`,
);
const LOADERS = new Map([
  ['#books', ''],
  ['#patterns', ''],
  ['#networks', networks.join()],
]);

export function withoutLevel10Files(): Plugin {
  return {
    name: 'without-level-10-files',
    enforce: 'pre',
    resolveId: (id) => (LOADERS.has(id) ? `\0${id.slice(1)}` : null),
    load(id) {
      const loaders = id.startsWith('\0') ? LOADERS.get(`#${id.slice(1)}`) : undefined;
      return loaders === undefined ? null : `export default { ${loaders} };`;
    },
  };
}
