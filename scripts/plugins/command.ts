// Makes `web/command/main.ts` a command that runs from the installed package.
import type { Plugin } from 'vite';

/** These need the compiler or a browser, and `needCheckout` keeps an installed command from them. */
const CHECKOUT_ONLY = /\/(scripts\/compile-wasm|bench\/speed\/(browser|page))\.ts$/;

export function installedCommand(): Plugin {
  return {
    name: 'installed-command',
    load: { filter: { id: CHECKOUT_ONLY }, handler: () => 'export {};' },
    banner: ({ facadeModuleId }) =>
      facadeModuleId?.endsWith('/bench/boardlore.ts') ? '#!/usr/bin/env node' : '',
  };
}
