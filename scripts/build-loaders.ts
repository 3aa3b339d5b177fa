// Makes "#books", "#networks" or "#patterns": for each file of a folder, a function that imports it.
// A module loads wherever the script does, while a fetch would need `connect-src` and fail in Node.
import { mkdir, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { Step } from './incremental.js';

const ENCODINGS: Readonly<Record<string, BufferEncoding>> = { '.bin': 'base64', '.txt': 'utf8' };

/** `suffix` tells the modules of one game apart in a bundle's folder. */
export function buildLoaders(kind: string, folder: string, suffix: string): Step {
  return {
    output: `build/${kind}.js`,
    async run(inputs) {
      inputs.add('scripts/build-loaders.ts').add('scripts/build-engine.ts').add(folder);
      await rm(`build/${kind}`, { recursive: true, force: true });
      await mkdir(`build/${kind}`);
      let table = '';
      for (const file of await readdir(folder)) {
        const { name: id, ext } = parse(file);
        const encoding = ENCODINGS[ext];
        if (!encoding) continue;
        const text = JSON.stringify(await readFile(`${folder}/${file}`, encoding));
        await writeFile(`build/${kind}/${id}${suffix}.js`, `export default ${text};\n`);
        table += `  '${id}': () => import('./${kind}/${id}${suffix}.js'),\n`;
      }
      await writeFile(`build/${kind}.js`, `export default {\n${table}};\n`);
    },
  };
}
