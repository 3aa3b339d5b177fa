// The work that is timed, by the benchmark page and by `npm run bench` alike.
import { type Engine, type Game, loadGame } from '../boardlore-engine.js';

/** What the workloads need of an engine, so that other implementations can run them too. */
export interface Subject extends Pick<Engine, 'perft' | 'playouts'> {
  search(game: Game, limits: { depth: number; seed?: number }): Promise<{ nodes: number }>;
}

/** How much of each kind of work a game gets. It depends on counts alone, so it is the same everywhere. */
export interface Course {
  readonly start: Game;
  readonly perft: { readonly depth: number; readonly count: number; readonly times: number };
  readonly playoutGames: number;
  readonly positions: readonly Game[];
  readonly searchDepth: number;
}

export interface Workload {
  readonly id: 'perftCounting' | 'perftPlaying' | 'playouts' | 'search';
  readonly name: string;
  readonly unit: string;
  /** Returns how many units it did. */
  run(subject: Subject, course: Course): Promise<number>;
}

const PERFT_POSITIONS = 8e6;
const PLAYOUT_TURNS = 1.5e6;
const SEARCH_NODES = 500_000;
const MAX_SEARCH_DEPTH = 24;
const POSITION_TURNS = [0, 5, 10, 15, 20, 25, 30, 35];

export const WORKLOADS = {
  perftCounting: {
    id: 'perftCounting',
    name: 'Perft, counting the last turn',
    unit: 'positions',
    run: (subject, course) => perft(subject, course, false),
  },
  perftPlaying: {
    id: 'perftPlaying',
    name: 'Perft, playing every turn',
    unit: 'positions',
    run: (subject, course) => perft(subject, course, true),
  },
  playouts: {
    id: 'playouts',
    name: 'Random play',
    unit: 'turns',
    run: async (subject, { start, playoutGames }) =>
      (await subject.playouts(start, playoutGames, { seed: 1 })).turns,
  },
  search: {
    id: 'search',
    name: 'Search',
    unit: 'nodes',
    run: (subject, course) => searchAll(subject, course.positions, course.searchDepth),
  },
} satisfies Record<string, Workload>;

export async function perft(
  subject: Pick<Subject, 'perft'>,
  { start, perft: { depth, count, times } }: Course,
  playEveryTurn: boolean,
): Promise<number> {
  for (let time = 0; time < times; time++) {
    const found = await subject.perft(start, depth, { playEveryTurn });
    if (found !== count)
      throw new Error(
        `Perft ${depth} of ${start.ruleset.name} gave ${found}, but should give ${count}.`,
      );
  }
  return count * times;
}

/** With a seed, the count of nodes is the search's signature: only a change of behaviour moves it. */
export async function searchAll(
  subject: Pick<Subject, 'search'>,
  positions: readonly Game[],
  depth: number,
): Promise<number> {
  let nodes = 0;
  for (const game of positions) nodes += (await subject.search(game, { depth, seed: 1 })).nodes;
  return nodes;
}

/** `knownCounts` are the game's perft figures from depth 1 on. Past them, the engine's first count has to hold. */
export async function planCourse(
  engine: Subject,
  id: string,
  knownCounts: readonly number[] = [],
): Promise<Course> {
  const start = await loadGame(id);
  let [depth, count] = [0, 1];
  while (count < PERFT_POSITIONS / 2 && depth < (knownCounts.length || 12)) {
    const next = knownCounts[depth] ?? (await engine.perft(start, depth + 1));
    if (next > 10 * PERFT_POSITIONS || next === 0) break;
    [depth, count] = [depth + 1, next];
  }
  const { turns } = await engine.playouts(start, 100, { seed: 1 });
  const positions = fixedPositions(start);
  let searchDepth = 3;
  while (
    searchDepth < MAX_SEARCH_DEPTH &&
    (await searchAll(engine, positions, searchDepth)) < SEARCH_NODES
  )
    searchDepth++;
  return {
    start,
    perft: { depth, count, times: Math.min(100, Math.ceil(PERFT_POSITIONS / count)) },
    playoutGames: Math.ceil((100 * PLAYOUT_TURNS) / turns),
    positions,
    searchDepth,
  };
}

/** Stages of one game that is played by a fixed rule, which no change to the engine can alter. */
function fixedPositions(start: Game): Game[] {
  const game = start.clone();
  const positions: Game[] = [];
  for (let turn = 0; turn <= Math.max(...POSITION_TURNS) && !game.result; turn++) {
    if (POSITION_TURNS.includes(turn)) positions.push(game.clone());
    const moves = game.legalMoves().sort();
    const first = (turn * 7919 + 13) % moves.length;
    const calm = [...moves.slice(first), ...moves.slice(0, first)].find((move) =>
      isCalmAfter(game, move),
    );
    game.play(calm ?? moves[first] ?? '');
  }
  return positions;
}

function isCalmAfter(game: Game, move: string): boolean {
  const after = game.clone();
  return !after.play(move).captures.length && !after.result && !after.escapes().length;
}
