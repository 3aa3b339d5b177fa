// The arguments of `go`, and the `info` lines that answer it.
import type { Player, SearchOptions, SearchResult } from '../../boardlore-engine.js';
import { UsageError, wholeNumber } from '../cli.js';

export type Go = Pick<SearchOptions, 'timeMs' | 'clock' | 'depth' | 'nodes'> & {
  readonly perft?: number;
};

const NUMBERS = [
  'movetime',
  'depth',
  'nodes',
  'perft',
  'p1time',
  'p2time',
  'p1inc',
  'p2inc',
  'movestogo',
];

export function parseGo(words: readonly string[], turn: Player): Go {
  const given = new Map<string, number>();
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    if (NUMBERS.includes(word)) given.set(word, wholeNumber(word, words[++at], 0));
    else if (word !== 'infinite') throw new UsageError(`go has no argument "${word}".`);
  }
  const perft = given.get('perft');
  if (perft !== undefined) return { perft };

  const remainingMs = given.get(`${turn}time`);
  const [incrementMs, movesToGo] = [given.get(`${turn}inc`), given.get('movestogo') || undefined];
  return {
    timeMs: Math.max(1, given.get('movetime') ?? Infinity),
    clock: remainingMs === undefined ? undefined : { remainingMs, incrementMs, movesToGo },
    depth: given.get('depth'),
    nodes: given.get('nodes'),
  };
}

export function isEndless({ timeMs, clock, depth, nodes }: Go): boolean {
  return timeMs === Infinity && !clock && depth === undefined && nodes === undefined;
}

export function infoLine({ depth, score, winIn, nodes, timeMs, pv }: SearchResult): string {
  // As in UCI, `mate` counts the winner's own moves.
  const verdict =
    winIn === null ? `cp ${score}` : `mate ${Math.sign(winIn) * Math.ceil(Math.abs(winIn) / 2)}`;
  const speed = Math.round((1000 * nodes) / Math.max(timeMs, 0.01));
  return `info depth ${depth} score ${verdict} time ${Math.round(timeMs)} nodes ${nodes} nps ${speed} pv ${pv.join(' ')}`;
}
