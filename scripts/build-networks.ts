// Makes "#networks" or "#patterns": for each file of that folder, a function that imports it as text.
// A module loads wherever the script does, while a fetch would need `connect-src` and fail in Node.
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';

/** `suffix` tells the modules of one game apart in a bundle's folder. */
export async function buildNetworks(kind: 'networks' | 'patterns', suffix = ''): Promise<void> {
  await mkdir(`build/${kind}`, { recursive: true });
  const files = (await readdir(`web/engine/evaluation/${kind}`)).filter((file) =>
    file.endsWith('.bin'),
  );
  const loaders = files.map(async (file) => {
    const id = basename(file, '.bin');
    const base64 = await readFile(`web/engine/evaluation/${kind}/${file}`, 'base64');
    await writeFile(`build/${kind}/${id}${suffix}.js`, `export default '${base64}';\n`);
    return `  '${id}': () => import('./${kind}/${id}${suffix}.js'),\n`;
  });
  const table = (await Promise.all(loaders)).join('');
  await writeFile(`build/${kind}.js`, `export default {\n${table}};\n`);
}
