// Makes "#books": for each file of `web/engine/exact/books/`, a function that imports its text.
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';

const FOLDER = 'web/engine/exact/books';

export async function buildBooks(): Promise<void> {
  await mkdir('build/books', { recursive: true });
  let table = '';
  for (const file of await readdir(FOLDER)) {
    const id = basename(file, '.txt');
    const text = JSON.stringify(await readFile(`${FOLDER}/${file}`, 'utf8'));
    await writeFile(`build/books/${id}-book.js`, `export default ${text};\n`);
    table += `  '${id}': () => import('./books/${id}-book.js'),\n`;
  }
  await writeFile('build/books.js', `export default {\n${table}};\n`);
}
