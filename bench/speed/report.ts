import { SOLVING } from '../../web/benchmark/solving.js';
import { THREE_DIGITS, type Timing, formatRate } from '../../web/benchmark/timing.js';
import { formatTable } from '../../web/command/cli.js';
import type { Footprint } from './footprint.js';

export interface PageCosts {
  /** The longest that the main thread was unavailable while the computer played both sides at level 10. */
  readonly longestTaskMs: number;
  /** What the page's process holds beyond an empty page's, once twenty boards have each had a reply. */
  readonly twentyBoardsMb: number;
}

export interface Figure extends Timing {
  readonly work: string;
  readonly unit: string;
}

export interface Ratio {
  readonly work: string;
  readonly unit: string;
  readonly beside: string;
  readonly ours: Timing;
  readonly theirs: Timing;
  readonly ratio: number;
}

export interface GameReport {
  readonly game: string;
  readonly figures: readonly Figure[];
  readonly perftDepth: number;
  readonly searchDepth: number;
  readonly timeToDepthMs: number;
  readonly signature: number;
  readonly ratios: readonly Ratio[];
}

export interface Report {
  readonly machine: string;
  readonly footprint: Footprint;
  readonly games: readonly GameReport[];
  readonly soakMb: readonly number[] | undefined;
  readonly page: PageCosts | undefined;
  readonly missingPeers: readonly string[];
}

function formatGame({
  game,
  figures,
  perftDepth,
  searchDepth,
  timeToDepthMs,
  signature,
  ratios,
}: GameReport): string[] {
  const compared = ratios.map(({ work, unit, beside, ours, theirs, ratio }) => [
    work,
    formatRate(ours, unit),
    beside,
    formatRate(theirs, unit),
    `${THREE_DIGITS.format(ratio)}×`,
  ]);
  const own = formatTable([
    ...figures.map((figure) => [figure.work, formatRate(figure, figure.unit)]),
    [`Time to depth ${searchDepth}`, `${timeToDepthMs.toFixed(0)} ms`],
    ['Search signature', String(signature)],
  ]);
  return [
    `${game} (perft ${perftDepth} is right)\n${own}`,
    ...(compared.length
      ? [formatTable([['Work', 'Ours', 'Beside', 'Theirs', 'Ratio'], ...compared])]
      : []),
  ];
}

export function formatReport({
  machine,
  footprint,
  games,
  soakMb,
  page,
  missingPeers,
}: Report): string {
  const costs = formatTable([
    ['Start-up to a first move', `${footprint.startMs.toFixed(0)} ms`],
    ['Slowest stop of a search', `${footprint.stopMs.toFixed(0)} ms`],
    [SOLVING, `${footprint.solveMs.toFixed(0)} ms`],
    [
      'Memory of an engine',
      `${footprint.wasmMemoryMb.toFixed(0)} MB of WASM; the process grows by ${footprint.processMb.toFixed(0)} MB`,
    ],
    ...Object.entries(footprint.gzippedKb).map(([file, size]) => [
      `Download of ${file}`,
      `${size.toFixed(1)} kB gzipped`,
    ]),
    ...(page
      ? [
          ['Longest task on a page', `${page.longestTaskMs.toFixed(0)} ms`],
          ['Twenty boards on a page', `${page.twentyBoardsMb.toFixed(0)} MB`],
        ]
      : []),
    ...(soakMb ? [['Process after each tenth of the games', `${soakMb.join(', ')} MB`]] : []),
  ]);
  const missing = missingPeers.length ? [`Peers not given: ${missingPeers.join(', ')}.`] : [];
  return [machine, ...games.flatMap(formatGame), costs, ...missing].join('\n\n');
}
