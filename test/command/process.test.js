import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LineProcess } from '../../web/command/arena/process.ts';

vi.mock('node:child_process', { spy: true });

/** A program that ignores its input, in a shell that stays for the command after it. */
async function startStubborn() {
  const script = 'console.log(process.ppid); setTimeout(() => {}, 60000)';
  const program = new LineProcess(`node -e "${script}" && echo ended`);
  const [shell] = await program.ask('hello', /^\d+$/, 30_000);
  return { program, shell };
}

test('closing ends the program, and not only its shell', async () => {
  const { program } = await startStubborn();
  program.close();
  // The end is reported only when no process holds the output open.
  await expect(program.ask('hello', /never/, 20_000)).rejects.toThrow(/ended unexpectedly/);
});

test('on Windows, closing has taskkill end the shell with its children', async () => {
  const { program, shell } = await startStubborn();
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => program.close());
  spawnSync.mockReturnValueOnce({ status: 0 });
  program.close();
  platform.mockRestore();
  expect(spawnSync).toHaveBeenCalledWith('taskkill', ['/pid', shell, '/t', '/f']);
});
