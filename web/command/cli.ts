// What the commands share: one clear line for bad input, and checked numbers.
import { type CommandUnknownOpts, CommanderError } from '@commander-js/extra-typings';
import { BoardloreError } from '../boardlore-engine.js';

export class UsageError extends Error {}

/** Bad input gets one line and the status 2. Any other error is a fault, and keeps its stack. */
export async function runCommand(main: () => Promise<unknown>): Promise<void> {
  try {
    await main();
  } catch (error) {
    // The parser has printed its message, or the help, already.
    if (error instanceof CommanderError) process.exit(error.exitCode && 2);
    const isArgumentError =
      error instanceof TypeError &&
      'code' in error &&
      String(error.code).startsWith('ERR_PARSE_ARGS');
    if (!(error instanceof UsageError || error instanceof BoardloreError || isArgumentError))
      throw error;
    console.error(error.message.split(/\n|\. To specify/)[0]);
    process.exit(2);
  }
}

/** Runs a command on the arguments of this process. */
export function runProgram(program: CommandUnknownOpts): Promise<void> {
  const configure = (command: CommandUnknownOpts): void => {
    command.exitOverride().configureOutput({
      outputError: (text, write) => write(text.replace(/^error: /, '').replace('\n(', ' (')),
    });
    command.commands.forEach(configure);
  };
  configure(program);
  return runCommand(() => program.parseAsync());
}

/** The reader of an option that takes a whole number. */
export function whole(name: string, min = 1): (text: string) => number {
  return (text) => wholeNumber(name, text, min);
}

export function wholeNumber(name: string, text: string | undefined, min = 1): number {
  const value = Number(text);
  if (text?.trim() && Number.isSafeInteger(value) && value >= min) return value;
  throw new UsageError(`${name} takes a whole number of at least ${min}, not "${text ?? ''}".`);
}

/** Progress goes to standard error, on one line that is rewritten where that is a terminal. */
export function showProgress(text: string): void {
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${text}` : text && `${text}\n`);
}

export function formatTable(rows: readonly (readonly string[])[]): string {
  const widths =
    rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}
