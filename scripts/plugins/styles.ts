// Minifies Lit's style sheets, which are strings to a JavaScript minifier.
import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { Features } from 'lightningcss';
import type { Plugin } from 'vite';
import { BROWSERS } from '../browsers.js';

const targets = Object.fromEntries(
  Object.entries(BROWSERS).map(([name, version]) => {
    const [major = 0, minor = 0] = String(version).split('.').map(Number);
    return [name, (major << 16) | (minor << 8)];
  }),
);

export function minifiedStyles(): Plugin {
  // Its stand-in for `light-dark()` would not follow the page's colour scheme.
  const minifyCSS = { minify: true, targets, exclude: Features.LightDark };
  // Its types are Rollup's, but it uses nothing that Vite lacks.
  return minifyLiterals({
    include: '**/*.styles.ts',
    failOnError: true,
    options: {
      shouldMinify: () => false,
      shouldMinifyCSS: ({ tag, parts: [first, second] }) =>
        tag === 'css' && !second && !!first?.text.includes('{'),
      minifyOptions: { minifyCSS },
    },
  }) as unknown as Plugin;
}
