// `npm run languages`: checks the language packs, or prints what one of them has yet to translate.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { UsageError, runCommand } from '../web/command/cli.js';
import { parseJson } from '../web/command/json.js';
import { isFields } from '../web/games/checks.js';
import { messageOf } from '../web/games/errors.js';
import { PACKS } from '../web/locales/packs.js';
import { checkPack, englishEntries } from './languages.js';

const FOLDER = 'web/locales/packs';

function readPack(code: string): Readonly<Record<string, unknown>> {
  const file = `${FOLDER}/${code}.json`;
  if (!/^[a-z]{2,3}$/.test(code))
    throw new UsageError(`A pack is named by a language code such as sv, not "${code}".`);
  if (!existsSync(file)) return {};
  try {
    const pack = parseJson(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
    if (isFields(pack)) return pack;
    throw new Error('it should be one object');
  } catch (error) {
    throw new UsageError(`${file} is not JSON in UTF-8: ${messageOf(error)}`);
  }
}

await runCommand(async () => {
  const { missing } = parseArgs({ options: { missing: { type: 'string' } } }).values;
  const entries = await englishEntries();
  if (missing !== undefined) {
    const pack = readPack(missing);
    const wanted = [...entries].filter(([id, { isRequired }]) => isRequired && !(id in pack));
    const english = Object.fromEntries(wanted.map(([id, entry]) => [id, entry.english]));
    return console.log(JSON.stringify(english, undefined, 2));
  }
  const files = readdirSync(FOLDER).map((file) => file.replace(/\.json$/, ''));
  for (const code of new Set([...PACKS.keys(), ...files])) {
    const pack = readPack(code);
    const problems = checkPack(code, pack, entries);
    if (!PACKS.has(code)) problems.push('the pack is not listed in web/locales/packs.ts');
    for (const problem of problems) console.log(`${code}: ${problem}`);
    if (problems.length) process.exitCode = 1;
    else console.log(`${code}: complete, with ${Object.keys(pack).length} messages`);
  }
});
