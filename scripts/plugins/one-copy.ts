// The page and the worker use the same libraries. This bundles them once, as a function that needs
// nothing outside itself: the page calls it, and the worker's source starts with its text.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { bundleScript } from '../bundle.js';
import * as libraries from './worker-libraries.js';

const PACKAGES = ['@assemblyscript/loader', 'comlink'];
const LIBRARIES = '\0libraries';
const WORKER = '\0worker-source';

export function oneCopyOfLibraries(): Plugin {
  return {
    name: 'one-copy-of-libraries',
    enforce: 'pre',
    resolveId: (id) =>
      PACKAGES.includes(id) ? LIBRARIES : id === '#worker-source' ? WORKER : null,
    async load(id) {
      if (id === LIBRARIES) {
        const code = await bundleScript('scripts/plugins/worker-libraries.ts');
        return `export function libraries() { ${code}\nreturn bundle; }
          export const { ${Object.keys(libraries).join()} } = libraries();`;
      }
      if (id !== WORKER) return null;
      const code = await bundleScript('web/engine/search/worker.ts', {
        external: PACKAGES,
        output: { globals: () => 'libraries' },
      });
      return `import { libraries } from 'comlink';
        export default 'var libraries=(' + libraries + ')();' + ${JSON.stringify(code)};`;
    },
    // Vite's list of licences cannot see into that function. Both packages are under Apache 2.0.
    generateBundle: {
      order: 'post',
      handler(_, { 'LICENSES.md': list }) {
        if (list?.type !== 'asset') return;
        const text = readFileSync('node_modules/comlink/LICENSE', 'utf8');
        list.source = `${String(list.source)}\n## ${PACKAGES.join(' and ')} (Apache-2.0)\n\n${text}`;
      },
    },
  };
}
