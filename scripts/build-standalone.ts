// The parts of `dist/` for pages that take no module: `boardlore.all.js` and the page for an iframe.
import { copyFile, writeFile } from 'node:fs/promises';
import { bundleScript } from './bundle.js';
import type { Inputs } from './incremental.js';
import { withoutLevel10Files } from './plugins/without-level-10-files.js';

/**
 * A classic script takes the encoding of its page, and inside a page it ends at the first
 * `</script`. These escapes mean the same in a string, a template and a regular expression.
 */
export function safeInAnyPage(code: string): string {
  return code.replace(/[^\t\n -~]|<(?=!--|\/?script)/gi, (char, at: number) => {
    let start = at;
    while (code[start - 1] === '\\') start--;
    const isEscaped = (at - start) % 2 === 1;
    return `${isEscaped ? '' : '\\'}u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
}

/** A classic script, since that needs no CORS header and loads from disk. */
export async function buildAllInOne(entry: string, outDir: string, inputs: Inputs): Promise<void> {
  const code = await bundleScript(entry, {
    name: 'Boardlore',
    inputs,
    plugins: [withoutLevel10Files()],
    output: { minify: true, comments: false },
  });
  await writeFile(`${outDir}/boardlore.all.js`, safeInAnyPage(code));
}

export async function buildFrame(outDir: string, inputs: Inputs): Promise<void> {
  await copyFile('web/frame/frame.html', `${outDir}/frame.html`);
  await writeFile(`${outDir}/frame.js`, await bundleScript('web/frame/frame.ts', { inputs }));
}
