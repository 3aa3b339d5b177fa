import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const TOOLS = ['puzzles', 'speed', 'train', 'tune'];

/** Starts a subcommand of `boardlore`, or a tool of `bench/`; `finished` gives its status and output. */
export function startCommand(name, args) {
  const start = TOOLS.includes(name) ? [`bench/${name}.ts`] : ['web/command/main.ts', name];
  const child = spawn(process.execPath, ['--import', 'tsx', ...start, ...args]);
  const output = { out: '', err: '' };
  child.stdout.on('data', (chunk) => (output.out += chunk));
  child.stderr.on('data', (chunk) => (output.err += chunk));
  onTestFinished(() => child.kill());
  return {
    child,
    output,
    finished: once(child, 'close').then(([status]) => ({ status, ...output })),
  };
}

export function runCommand(name, args, input = '') {
  const { child, finished } = startCommand(name, args);
  child.stdin.end(input);
  return finished;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'boardlore-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
