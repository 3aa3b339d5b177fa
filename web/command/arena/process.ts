import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';

/** An engine crashed, hung or broke the rules. */
export class Forfeit extends Error {}

/** Another program, spoken to line by line. */
export class LineProcess {
  readonly #child: ChildProcess;
  #onLine: ((line: string) => void) | undefined;
  #onExit: (() => void) | undefined;
  #exit: string | undefined;

  constructor(command: string, cwd?: string) {
    // A group of its own lets `close` end the shell's children too, and keeps Ctrl-C from them.
    const child = spawn(command, {
      shell: true,
      cwd,
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: process.platform !== 'win32',
    });
    this.#child = child;
    createInterface({ input: child.stdout }).on('line', (line) => this.#onLine?.(line.trim()));
    // A broken pipe shows up as the exit that caused it.
    child.stdin.on('error', () => undefined);
    child.on('error', (error) => this.#ended(error.message));
    child.on('close', (code, signal) => this.#ended(signal ?? `exit code ${code}`));
  }

  send(line: string): void {
    this.#child.stdin?.write(`${line}\n`);
  }

  /** Sends `line`, and resolves with all output up to the first line that matches `last`. */
  ask(line: string, last: RegExp, timeoutMs: number): Promise<string[]> {
    return new Promise((resolve, reject) => {
      const lines: string[] = [];
      const timer = setTimeout(
        () => reject(new Forfeit(`gave no answer to "${line}" in ${timeoutMs} ms`)),
        timeoutMs,
      );
      this.#onExit = () => {
        clearTimeout(timer);
        reject(new Forfeit(`ended unexpectedly (${this.#exit})`));
      };
      this.#onLine = (answer) => {
        lines.push(answer);
        if (!last.test(answer)) return;
        clearTimeout(timer);
        this.#onLine = undefined;
        resolve(lines);
      };
      if (this.#exit) this.#onExit();
      else this.send(line);
    });
  }

  close(): void {
    const { pid } = this.#child;
    if (!this.#exit && pid !== undefined) killTree(pid);
  }

  #ended(how: string): void {
    this.#exit = how;
    this.#onExit?.();
  }
}

/** Ends a shell and all that it has started. Windows has no process groups. */
function killTree(pid: number): void {
  try {
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // It has just ended by itself.
  }
}
