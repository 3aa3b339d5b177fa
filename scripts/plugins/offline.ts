// Makes the site an app that installs, and works offline.
import { readFileSync } from 'node:fs';
import type { PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const ICON = 'app-icon.png';

export function offline(root: string): PluginOption {
  return [
    {
      name: 'app-icon',
      generateBundle() {
        this.emitFile({ type: 'asset', fileName: ICON, source: readFileSync(`${root}/${ICON}`) });
      },
    },
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: {
        rollupFormat: 'iife',
        // `offline-files.ts` says which of these a first visit leaves out.
        globPatterns: ['*.{html,js}', '{assets,extras,pictures,figures,ludii}/*', 'map.svg', ICON],
        maximumFileSizeToCacheInBytes: 5_000_000,
      },
      manifest: {
        name: 'Boardlore',
        short_name: 'Boardlore',
        description: 'Historical board games, with a strong opponent.',
        theme_color: '#8a3d12',
        background_color: '#efe7d8',
        icons: [{ src: ICON, sizes: '512x512', type: 'image/png', purpose: 'any maskable' }],
      },
    }),
  ];
}
