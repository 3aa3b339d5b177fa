// What the commands share: one clear line for bad input, and checked numbers.
import { BoardloreError } from '../boardlore-engine.js';

export class UsageError extends Error {}

let isInstalled = false;

/** Notes that this is the package's `boardlore` command, and not an npm script in a checkout. */
export function markInstalled(): void {
  isInstalled = true;
}

/** What the user types to run a command, up to its arguments. */
export function invocation(name: string): string {
  return isInstalled ? `boardlore ${name}` : `npm run ${name === 'ugi' ? '-s ' : ''}${name} --`;
}

export function needCheckout(option: string): void {
  if (isInstalled)
    throw new UsageError(`${option} needs the build tools, so it runs only in a checkout.`);
}

export async function runCommand(main: () => Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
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
