// Many content systems take files of at most 2 MB. So the script that holds everything leaves out
// the books, the patterns and the networks that only level 10 needs. Play goes on without them.
import { resolve } from 'node:path';
import { type Plugin, normalizePath } from 'vite';
import levelNetworks from '#level-networks';
import { type Kind, loaderTable } from '../build-loaders.js';

const KEPT: readonly [Kind, readonly string[]][] = [
  ['books', []],
  ['patterns', []],
  ['networks', levelNetworks],
];

export function withoutLevel10Files(): Plugin {
  const tables = new Map(
    KEPT.map(([kind, ids]) => [normalizePath(resolve(`build/${kind}.js`)), loaderTable(kind, ids)]),
  );
  return { name: 'without-level-10-files', enforce: 'pre', load: (id) => tables.get(id) };
}
