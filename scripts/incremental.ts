// Skips a build step while all that it read and wrote last time has the same content.
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { relative } from 'node:path';
import type { Plugin } from 'vite';

const STAMPS = 'build/stamps';

/** A step adds each file or folder that it reads, so nobody keeps a list by hand. */
export type Inputs = Set<string>;

export interface Step {
  readonly output: string;
  run(inputs: Inputs): Promise<unknown>;
}

interface Stamp {
  readonly paths: readonly string[];
  readonly hash: string;
}

/** `settings` stands for what the step depends on besides files. */
export async function runIfStale(name: string, step: Step, settings: string): Promise<void> {
  const file = `${STAMPS}/${name}.json`;
  const last = existsSync(file) && (JSON.parse(readFileSync(file, 'utf8')) as Stamp);
  if (last && last.hash === hashOf(last.paths, settings)) return;

  rmSync(file, { force: true });
  mkdirSync(STAMPS, { recursive: true });
  const began = Date.now();
  const inputs: Inputs = new Set();
  await step.run(inputs);
  const read = Array.from(inputs, (path) => relative('.', path));
  // A file that was saved during the step may have been read before that.
  if (read.flatMap(filesIn).some((path) => Math.floor(statSync(path).mtimeMs) > began)) return;
  const paths = [...read, step.output];
  writeFileSync(file, JSON.stringify({ paths, hash: hashOf(paths, settings) } satisfies Stamp));
}

/** Notes the modules of a bundle, and the bundler. */
export function noteModules(inputs: Inputs): Plugin {
  return {
    name: 'note-modules',
    buildEnd() {
      inputs.add('node_modules/vite/package.json').add('scripts/browsers.ts').add('tsconfig.json');
      for (const id of this.getModuleIds()) {
        if (!id.startsWith('\0')) inputs.add(id.replace(/\?.*/, ''));
      }
    },
  };
}

function filesIn(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

function hashOf(paths: readonly string[], settings: string): string {
  const hash = createHash('sha256').update(settings);
  for (const file of paths.flatMap(filesIn)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}
