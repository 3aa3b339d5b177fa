// The arguments of `go`, and the `info` lines that answer it.
import { MAX_DEPTH } from '../../../assembly/abi.js';
import type { Player, SearchOptions, SearchResult } from '../../boardlore-engine.js';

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

/** For a `go` that is left without a limit that can be kept. */
const FALLBACK_MS = 1000;

/** A match runner waits for a move whatever it sent, so a fault is passed to `warn` and left out. */
export function parseGo(words: readonly string[], turn: Player, warn: (fault: string) => void): Go {
  const given = new Map<string, number>();
  let hasFault = false;
  for (let at = 0; at < words.length; at++) {
    const [word = '', value = ''] = words.slice(at, at + 2);
    if (NUMBERS.includes(word) && /^-?\d+(\.\d+)?$/.test(value)) {
      // A runner sends a negative clock to an engine that has overstepped it.
      given.set(word, within(0, Math.trunc(Number(value)), Number.MAX_SAFE_INTEGER));
      at++;
    } else if (word !== 'infinite' && !hasFault) {
      warn(
        NUMBERS.includes(word)
          ? `${word} takes a number, not "${value}".`
          : `go has no argument "${word}".`,
      );
      hasFault = true;
    }
  }
  const perft = given.get('perft');
  if (perft !== undefined) return { perft };

  const remainingMs = given.get(`${turn}time`);
  const [incrementMs, movesToGo] = [given.get(`${turn}inc`), given.get('movestogo') || undefined];
  const [depth, nodes] = [given.get('depth'), given.get('nodes')];
  const go = {
    timeMs: Math.max(1, given.get('movetime') ?? Infinity),
    clock: remainingMs === undefined ? undefined : { remainingMs, incrementMs, movesToGo },
    depth: depth === undefined || depth > MAX_DEPTH ? undefined : Math.max(1, depth),
    nodes: nodes === undefined ? undefined : Math.max(1, nodes),
  };
  const hasLostLimit = isEndless(go) && !words.includes('infinite') && words.length > 0;
  return hasLostLimit ? { timeMs: FALLBACK_MS } : go;
}

function within(least: number, value: number, most: number): number {
  return Math.min(Math.max(least, value), most);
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
