// A result as text that can be copied, and pasted beside another.
import { version } from 'boardlore/package.json';
import { type Timing, formatRate } from '../../benchmark/timing.js';
import type { Workload } from '../../benchmark/workloads.js';

const PREFIXES: Readonly<Record<string, number>> = { k: 1e3, M: 1e6 };

export interface Report {
  /** Its first line: the version and the game. */
  readonly title: string;
  /** By the name of the work. */
  readonly rates: ReadonlyMap<string, number>;
}

export function formatReport(
  game: string,
  timings: ReadonlyMap<Workload, Timing>,
  last: string,
): string {
  return [
    `Boardlore ${version} benchmark: ${game}`,
    ...[...timings].map(([{ name, unit }, timing]) => `${name}: ${formatRate(timing, unit)}`),
    last,
    navigator.userAgent,
  ].join('\n');
}

/** `undefined` for text that holds no result. */
export function parseReport(text: string): Report | undefined {
  const [title] = /Boardlore .*benchmark: .*\S/.exec(text) ?? [];
  const lines = text.matchAll(/^\s*([^:\n]+): ([\d.,]+) ([kM]) \w+\/s/gm);
  const rates = new Map(
    Array.from(lines, ([, name = '', digits = '', prefix = '']) => [
      name,
      Number(digits.replaceAll(',', '')) * (PREFIXES[prefix] ?? 1),
    ]),
  );
  return title && rates.size ? { title, rates } : undefined;
}
