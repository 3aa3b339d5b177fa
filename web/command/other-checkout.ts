// Another checkout of this project, such as the last release, loaded beside this one.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../games/errors.js';
import { UsageError } from './cli.js';

type PublicEngine = typeof import('../boardlore-engine.js');

/** Its `boardlore/engine`. */
export async function importFrom(folder: string): Promise<PublicEngine> {
  const file = resolve(folder, 'web/boardlore-engine.ts');
  if (!existsSync(file)) throw new UsageError(`There is no checkout at "${folder}".`);
  try {
    return (await import(pathToFileURL(file).href)) as PublicEngine;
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
