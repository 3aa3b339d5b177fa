// Makes "#books", "#networks" or "#patterns": for each file of a folder, a function that imports it.
// A module loads wherever the script does, while a fetch would need `connect-src` and fail in Node.
import { mkdir, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Step } from './incremental.js';

const ENCODINGS: Readonly<Record<string, BufferEncoding>> = { '.bin': 'base64', '.txt': 'utf8' };

/** The suffix tells the modules of one game apart in a bundle's folder. */
const KINDS = {
  books: { folder: 'web/engine/exact/books', suffix: '-book' },
  networks: { folder: 'web/engine/evaluation/networks', suffix: '-network' },
  patterns: { folder: 'web/engine/evaluation/patterns', suffix: '-patterns' },
};

export type Kind = keyof typeof KINDS;

/** Relative to `build/`. */
const moduleOf = (kind: Kind, id: string): string => `${kind}/${id}${KINDS[kind].suffix}.js`;

/** The text of `build/KIND.js`, with these games in it. */
export function loaderTable(kind: Kind, ids: readonly string[]): string {
  const lines = ids.map((id) => `  '${id}': () => import('./${moduleOf(kind, id)}'),\n`);
  return `export default {\n${lines.join('')}};\n`;
}

export function buildLoaders(kind: Kind): Step {
  const { folder } = KINDS[kind];
  return {
    output: `build/${kind}.js`,
    async run(inputs) {
      inputs.add('scripts/build-loaders.ts').add(folder);
      await rm(`build/${kind}`, { recursive: true, force: true });
      await mkdir(`build/${kind}`);
      const ids: string[] = [];
      for (const file of await readdir(folder)) {
        const { name: id, ext } = parse(file);
        const encoding = ENCODINGS[ext];
        if (!encoding) continue;
        const text = JSON.stringify(await readFile(`${folder}/${file}`, encoding));
        await writeFile(`build/${moduleOf(kind, id)}`, `export default ${text};\n`);
        ids.push(id);
      }
      await writeFile(`build/${kind}.js`, loaderTable(kind, ids));
    },
  };
}
