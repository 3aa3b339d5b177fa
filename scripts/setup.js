// Installs the dependencies, then builds the engine and the targets that are named: see `build.ts`.
// It runs before anything is installed, so it is plain JavaScript. Standard output stays free for UGI.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync } from 'node:fs';

// The flags of an npm that runs this script reach this one too, so each is overruled.
const INSTALL =
  'npm install --no-save --prefix . --global=false --location=project --dry-run=false' +
  ' --ignore-scripts --include=dev --no-audit --no-fund';

/** @type {(lockFile: string) => Record<string, { version?: string, optional?: boolean }>} */
const packagesIn = (lockFile) =>
  existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};

const installed = packagesIn('node_modules/.package-lock.json');
const isComplete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
);
const isLinked = lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink();

if (!isComplete && isLinked) {
  console.error('node_modules differs from package-lock.json, but is a link: it is left as it is.');
} else if (!isComplete) {
  const { status } = spawnSync(INSTALL, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

(await import('tsx/esm/api')).register();
await (await import('./build.js')).build(process.argv.slice(2));
