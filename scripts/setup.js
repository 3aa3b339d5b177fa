// Installs the dependencies and builds the engine where they are missing or stale. It runs before
// anything is installed, so it is plain JavaScript; and it keeps standard output free for UGI.
import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';

const SOURCES = {
  wasm: ['assembly', 'asconfig.json', 'scripts/compile-wasm.ts', 'scripts/pack-binary.ts'],
  'worker-source': ['web/engine', 'assembly/abi.ts', 'scripts/build-engine.ts'],
  'endgames-wasm': [
    'assembly',
    'asconfig.json',
    'scripts/compile-wasm.ts',
    'scripts/pack-binary.ts',
  ],
  'solver-wasm': [
    'assembly/solve',
    'assembly/abi.ts',
    'asconfig.json',
    'scripts/compile-wasm.ts',
    'scripts/pack-binary.ts',
  ],
  'solver-source': [
    'web/engine',
    'assembly/abi.ts',
    'assembly/solve/abi.ts',
    'scripts/build-engine.ts',
  ],
  books: ['web/engine/exact/books', 'scripts/build-books.ts'],
  networks: ['web/engine/evaluation/networks', 'scripts/build-networks.ts'],
  patterns: ['web/engine/evaluation/patterns', 'scripts/build-networks.ts'],
  'survey-source': ['web/engine', 'assembly/abi.ts', 'scripts/build-engine.ts'],
};

/** @type {(path: string) => number} */
function newestChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(0, ...readdirSync(path).map((name) => newestChange(`${path}/${name}`)));
}

/** @type {(output: string, sources: string[]) => boolean} */
function isStale(output, sources) {
  return newestChange(output) < Math.max(...sources.map(newestChange));
}

/** @type {(command: string) => void} */
function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// npm touches its record of the installed tree just before it saves the lock file.
const LOCK_SLACK_MS = 5000;
if (
  newestChange('node_modules/.package-lock.json') + LOCK_SLACK_MS <
  newestChange('package-lock.json')
) {
  run('npm ci --ignore-scripts --include=dev --no-audit --no-fund');
}

const stale = Object.entries(SOURCES).filter(([part, sources]) =>
  isStale(`build/${part}.js`, sources),
);
if (stale.length)
  run(`node --import tsx scripts/build-engine.ts ${stale.map(([part]) => part).join(' ')}`);
