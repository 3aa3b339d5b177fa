// The kinds of work, and how much of each a game gets. That depends on counts alone, so it is the
// same on every device.
import { PROVEN_WIN } from '../../assembly/abi.js';
import { type Game, loadGame } from '../engine/rules/game.js';
import { type Answer, type Job, type JobRules, type Subject, perform } from './job.js';
import { jobPosition, rulesWithNetwork, rulesWithTerms, stagesOf } from './positions.js';
import type { WorkId } from './terms.js';

export interface Planned {
  readonly job: Job;
  /** Whether an answer agrees with what is known without the engine. */
  isRight?(answer: Answer): boolean;
}

/** From depth 1 on, as an independent program counts them. */
const PERFT: Readonly<Record<string, readonly number[]>> = {
  'xonin-shatar': [24, 552, 12_144, 255_024, 5_150_880],
  sahmatloudi: [80, 4400, 353_200, 19_901_208],
};

/** Games after which the player to move has a forced win. */
const WINS: Readonly<Record<string, readonly string[]>> = {
  'xonin-shatar': [
    'f2 c4 f6 b4 f4xc4 a4 b2 c4xb2 b2 c5 c3 a1 d2xa1 a1 a7 g1 d1 d3 d6 b6 g7 e5 d7xe5 e5 g7-g4 c5-d5 f6-g7xe5 c4-c5 g7-f6xc5 b6-c5 f6-g7xc5 d5-c5',
    'g1 d6 g7 g4 d7 f2 a7xf2 f4 f6 e5 e4 c5 a1 a4 d1xa4 c3 a4xc3 d5xe4 e4 b2 f2 e3 c3 d2 a7-b6 c5-c4 d7-a7xe5 d5-c5 e4-e5xf4 c5-d5 a7-d7 c4-b4 a4-a7xg4 e3-e4 g1-g4 e4-f4',
    'e4 e3 a1 c3 d3 c5 g1 c4xg1 d1 g1 d2xg1 g1 f2 a7 b6 e5 f6 d5xb6 b6 f4 d6xg1 g1 b4 b2 a1-a4 a7-d7 d1-a1 g1-d1 b6-a7xb2 c5-b6 a1-b2xb6 d5-c5xa4 b2-a1 c5-b6 b4-a4xc3 e5-d5 a1-b2xd1 d5-c5',
  ],
  sahmatloudi: [
    'f1-f3 e4-d4 i4-e4 d4-d3 a4-d4 d3-c3 a6-d6 c5-c6 d9-d6 c6-a6 f9-f6 e7-f7 e4-g4 g5-g6 h5-g5 c3-a3 d4-a4 a3-a1 d1-d5 e5-e4 d5-d4 f7-c7',
    'b5-b7 d5-d6 i6-g6 e7-g7 d1-d5 e6-e7 d9-d7 c5-c7 i4-f4 e3-f3 a6-e6 c7-c5 e1-d1 e4-d4 b7-d7 g7-e7 d7-d6 c5-c6 e8-b8 f3-f4 e2-e4 d4-d3 h5-h6',
    'f9-f6 d5-d8 f1-f4 g5-g4 a6-d6 e5-f5 e2-f2 e7-f7 d6-f6 g4-g2 e1-e2 f7-f8 d1-d7 f8-f7 i6-f6 f5-f4 i4-h4 f4-f5 a5-a6 f5-f6 h5-h6 f7-f9 i5-i8',
  ],
};

const SEARCH_NODES = 40_000;
const SOLVE_DEPTH = 20;
const PLAYOUT_TURNS = 100_000;

/** A job, or the reason why a game has none. `planner` counts what each size would come to. */
export async function planWork(
  work: WorkId,
  start: Game,
  planner: Subject,
): Promise<Planned | string> {
  const id = start.info?.id ?? '';
  const terms = rulesWithTerms(start);
  const jobOf = (task: Job['task'], games: readonly Game[], rules: JobRules = terms): Job => ({
    task,
    amount: 1,
    rules,
    positions: games.map(jobPosition),
  });
  const countOf = (job: Job, amount: number): number => {
    planner.configure(job.rules);
    return totalCount(perform(planner, { ...job, amount }));
  };
  /** The job at the first depth whose count is at least `least`. */
  const deepened = (job: Job, least: number, maxDepth: number): Job => {
    let amount = 1;
    while (amount < maxDepth && countOf(job, amount) < least) amount++;
    return { ...job, amount };
  };
  const perft = (task: Job['task'], least: number): Planned => {
    const job = { ...deepened(jobOf('perftCounting', [start]), least, 12), task };
    const known = PERFT[id]?.[job.amount - 1];
    return { job, isRight: (answer) => known === undefined || totalCount(answer) === known };
  };

  switch (work) {
    case 'perft':
      return perft('perftPlaying', 200_000);
    case 'perft-bulk':
      return perft('perftCounting', 2_000_000);
    case 'playouts': {
      const job = jobOf('playouts', [start]);
      return { job: { ...job, amount: Math.ceil((100 * PLAYOUT_TURNS) / countOf(job, 100)) } };
    }
    case 'search-terms':
      return { job: deepened(jobOf('search', stagesOf(start)), SEARCH_NODES, 24) };
    case 'solve': {
      const won = await Promise.all((WINS[id] ?? []).map((moves) => loadGame(id, { moves })));
      if (!won.length) return 'The suite has forced wins only for the founding games.';
      const isRight = (answer: Answer): boolean => answer.every(([, score]) => score > PROVEN_WIN);
      return { job: { ...jobOf('search', won), amount: SOLVE_DEPTH }, isRight };
    }
    default: {
      const rules = await rulesWithNetwork(start);
      if (!rules) return 'This game has no network.';
      return work === 'search'
        ? { job: deepened(jobOf('search', stagesOf(start), rules), SEARCH_NODES, 24) }
        : { job: deepened(jobOf('evaluations', stagesOf(start), rules), 20_000, 6) };
    }
  }
}

export function totalCount(answer: Answer): number {
  return answer.reduce((sum, [count]) => sum + count, 0);
}
