// Another checkout of this project, such as the last release, loaded beside this one.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../games/errors.js';
import { UsageError } from './cli.js';

/** The parts that are used here have kept their shape since the first release. */
interface Modules {
  'web/boardlore-engine.ts': typeof import('../boardlore-engine.js');
  'web/engine/wasm/binary.ts': typeof import('../engine/wasm/binary.js');
  'bench/speed/local.ts': typeof import('../../bench/speed/local.js');
}

export async function importFrom<Path extends keyof Modules>(
  folder: string,
  path: Path,
): Promise<Modules[Path]> {
  const file = resolve(folder, path);
  if (!existsSync(file)) throw new UsageError(`There is no checkout at "${folder}".`);
  try {
    return (await import(pathToFileURL(file).href)) as Modules[Path];
  } catch (error) {
    const reason = messageOf(error).split('\n')[0];
    throw new UsageError(
      `"${folder}" did not load. It needs "npm install", and this command must run in a checkout too: ${reason}`,
      {
        cause: error,
      },
    );
  }
}
